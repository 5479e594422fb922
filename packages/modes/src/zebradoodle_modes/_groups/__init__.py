"""After Connections: sixteen words hide four groups of four."""

from collections.abc import Sequence

from zebradoodle import Hint, Puzzle, Refusal, Result, Scene, message
from zebradoodle_modes._groups.board import MISTAKES, SIZE, Board, Group, how_to_write, rows
from zebradoodle_modes._groups.scene import MARKS, scene_of
from zebradoodle_modes._names import check_distinct, in_a_move, mixed, named


class Groups(Puzzle):
    """The rules of groups. Add a `deal` that gives `str` of four `Group`s, the easiest first."""

    description: str = message("Sort sixteen words into four groups of four.")
    rules: Sequence[str] = (
        message("Pick four words that have something in common. A right pick leaves the board."),
        message("A wrong pick is a mistake, and you are told if it was one word away."),
        message("Four mistakes lose. Take care: a word may seem to fit two groups."),
    )
    marks: Sequence[str] = MARKS
    unit: str = "mistakes"
    play_on: bool = True

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        if len(answers) != SIZE:
            raise Refusal(how_to_write())
        groups = list(map(Group.parse, answers))
        check_distinct([group.label for group in groups])
        check_distinct([word for group in groups for word in group.words])
        return list(map(str, groups))

    def start(self, answers: Sequence[str]) -> Board:
        board = Board(tuple(map(Group.parse, answers)), order=())
        words = [word for group in board.groups for word in group.words]
        order = mixed(words, gives_away=lambda order: SIZE in map(board.nearest, rows(order)))
        return board._replace(order=order)

    def move(self, state: Board, move: str) -> Board:
        pick = named(move, state.left, SIZE, message("Pick four words, with commas between"))
        if set(pick) in map(set, state.picks):
            raise Refusal(message("You have already tried those four"))
        return state._replace(picks=(*state.picks, pick))

    def give_up(self, state: Board) -> Board:
        return state._replace(gave_up=True)

    def result(self, state: Board) -> Result | None:
        won, mistakes = not state.hidden, len(state.mistakes)
        return Result(won, mistakes) if won or mistakes >= MISTAKES or state.gave_up else None

    def hint(self, state: Board) -> Hint:
        label, words = state.hidden[0]
        nudge = message("Look for this group: {label}", label=label)
        return Hint(nudge, ", ".join(map(in_a_move, words)))

    def secrets(self, state: Board) -> list[str]:
        return [group.label for group in state.hidden]

    def scene(self, state: Board) -> Scene:
        return scene_of(state, self.result(state))
