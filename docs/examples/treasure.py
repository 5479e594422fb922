from itertools import combinations
from typing import NamedTuple

import zebradoodle as zd

PLACES = [column + row for row in "123456" for column in "ABCDEF"]
MAPS = list(combinations(PLACES, 2))
DIGS = 8


class Hunt(NamedTuple):
    chests: tuple[str, ...]
    dug: tuple[str, ...] = ()

    def buried(self):
        return [chest for chest in self.chests if chest not in self.dug]


class Treasure(zd.Puzzle):
    def deal(self, chance):
        maps = chance.pool(MAPS)
        if chance.day is None:
            return chance.choice(maps)
        return zd.Chance("treasure").shuffled(maps)[chance.day % len(maps)]

    def chosen(self, answers):
        chests = [answer.strip().upper() for answer in answers]
        if len(chests) != 2 or len(set(chests) & set(PLACES)) != 2:
            raise zd.Refusal("Give two places, from A1 to F6")
        return chests

    def start(self, answers):
        return Hunt(tuple(answers))

    def move(self, hunt, move):
        if move not in PLACES:
            raise zd.Refusal("Name a place, from A1 to F6")
        if move in hunt.dug:
            raise zd.Refusal(zd.message("You have already dug at {place}", place=move))
        return hunt._replace(dug=(*hunt.dug, move))

    def result(self, hunt):
        if not hunt.buried():
            return zd.Result(won=True, score=len(hunt.dug))
        return zd.Result(won=False, score=len(hunt.dug)) if len(hunt.dug) >= DIGS else None

    def scene(self, hunt):
        meter = zd.Meter(len(hunt.dug), "digs", DIGS)
        return zd.Scene(
            [meter, island(hunt)],
            zd.Pick(label="Where will you dig?"),
            notice="A chest!" if hunt.dug and hunt.dug[-1] in hunt.chests else "",
            ending=ending(hunt, meter),
        )

    def hint(self, hunt):
        chest = hunt.buried()[0]
        return zd.Hint(zd.message("A chest is in row {row}.", row=chest[1]), chest)


CHEST = zd.CustomMark("chest", "A chest", colour="green", sign="★")
WARM = zd.CustomMark("warm", "A buried chest is one or two steps away", colour="orange", sign="≈")
COLD = zd.CustomMark("cold", "Every buried chest is further away", colour="blue", sign="×")


def steps(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def tile(hunt, place):
    if place not in hunt.dug:
        return zd.Tile("")
    if place in hunt.chests:
        return zd.Tile("$", CHEST, locked=True)
    away = min(steps(place, chest) for chest in hunt.buried() or hunt.chests)
    return zd.Tile(str(away), WARM if away <= 2 else COLD, locked=True)


def island(hunt):
    tiles = [tile(hunt, place) for place in PLACES]
    return zd.Tiles([tiles[start : start + 6] for start in range(0, 36, 6)], by_place=True)


def ending(hunt, meter):
    revealed = hunt._replace(dug=(*hunt.dug, *hunt.buried()))
    return zd.Ending(
        zd.message("The chests were at {places:and}.", places=hunt.chests),
        [meter, island(revealed)],
        score=f"{'X' if hunt.buried() else len(hunt.dug)}/{DIGS}",
        squares=["".join("💰" if place in hunt.chests else "🟫" for place in hunt.dug)],
    )


@zd.hookimpl
def zebradoodle_modes():
    return [
        Treasure(
            name="treasure",
            description="Dig up two chests, in eight digs.",
            rules=["A hole shows the steps, across and down, to the nearest chest still buried."],
            marks=[CHEST, WARM, COLD],
            unit="digs",
            play_on=True,
        )
    ]
