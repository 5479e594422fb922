"""Turns a country's borders on the globe into a small flat outline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ring = NDArray[np.float64]
"""A closed line: a row for each point, with the first one not repeated."""

SIZE = 1000
_EARTH_KM = 6371
# An island is drawn if the sea between it and land that is drawn is no wider than this share of
# that land's extent, or than this many kilometres.
_NEAR_SHARE, _NEAR_KM = 0.13, 60
# However far away, an island with this share of the largest one's area is part of the shape.
_LARGE_SHARE = 0.3
# In the outline's own units: how far it may stray from the border, and the smallest island.
_TOLERANCE, _SMALLEST_AREA = 2.0, 24


class Outline(NamedTuple):
    latitude: float
    longitude: float
    shapes: list[list[tuple[int, int]]]


def outline(borders: Sequence[Ring], reach_km: float = 0) -> Outline:
    """`borders` have longitudes and latitudes. Islands within `reach_km` are drawn too."""
    rings = _near([ring for ring in map(_on_globe, borders) if _globe_area(ring)], reach_km)
    areas = [_globe_area(ring) for ring in rings]
    centre = _unit(np.average([_middle(ring) for ring in rings], axis=0, weights=areas))
    flat = [_flat(ring, centre) for ring in rings]
    low, high = np.vstack(flat).min(axis=0), np.vstack(flat).max(axis=0)
    fitted = [(ring - (low + high) / 2) * SIZE / max(high - low) + SIZE / 2 for ring in flat]
    fitted.sort(key=_area, reverse=True)
    # The largest stays however small it is, so that a chain of atolls has an outline too.
    kept = [fitted[0], *(ring for ring in fitted[1:] if _area(ring) >= _SMALLEST_AREA)]
    shapes = [[(round(x), round(y)) for x, y in _simplified(ring)] for ring in kept]
    latitude, longitude = np.degrees([np.arcsin(centre[2]), np.arctan2(centre[1], centre[0])])
    return Outline(latitude, longitude, [shape for shape in shapes if len(shape) > 2])


def _near(rings: list[Ring], reach_km: float) -> list[Ring]:
    """The main land, and the islands that can be reached from it by short crossings."""
    largest = max(map(_globe_area, rings))
    drawn = [ring for ring in rings if _globe_area(ring) >= _LARGE_SHARE * largest]
    left = [ring for ring in rings if _globe_area(ring) < _LARGE_SHARE * largest]
    extent = np.linalg.norm(np.ptp(np.vstack(drawn), axis=0))
    crossing = max(_NEAR_SHARE * float(extent), max(_NEAR_KM, reach_km) / _EARTH_KM)
    for shore in drawn:  # The list grows as islands are reached.
        gaps = [_gap(shore, ring) for ring in left]
        drawn += [ring for ring, gap in zip(left, gaps, strict=True) if gap <= crossing]
        left = [ring for ring, gap in zip(left, gaps, strict=True) if gap > crossing]
    return drawn


def _gap(one: Ring, other: Ring) -> float:
    one, other = (ring[:: len(ring) // 300 + 1] for ring in (one, other))
    return float(np.arccos(min((one @ other.T).max(), 1)))


def _on_globe(ring: Ring) -> Ring:
    """As points in space, for which the date line is no edge."""
    longitude, latitude = np.radians(ring).T
    across = np.cos(latitude)
    return np.column_stack(
        [across * np.cos(longitude), across * np.sin(longitude), np.sin(latitude)]
    )


def _normal(ring: Ring) -> Ring:
    """Points through the ring's centre of area, and is as long as that area is large."""
    return np.asarray(np.cross(ring, np.roll(ring, -1, axis=0)).sum(axis=0) / 2)


def _globe_area(ring: Ring) -> float:
    return float(np.linalg.norm(_normal(ring)))


def _middle(ring: Ring) -> Ring:
    normal = _unit(_normal(ring))
    return normal if normal @ ring[0] > 0 else -normal


def _unit(vector: Ring) -> Ring:
    return vector / np.linalg.norm(vector)


def _flat(ring: Ring, centre: Ring) -> Ring:
    """The stereographic projection keeps shapes. North is up at `centre`, and y runs down."""
    east = _unit(np.cross([0.0, 0.0, 1.0], centre))
    south = np.cross(east, centre)
    return np.asarray(np.column_stack([ring @ east, ring @ south]) / (1 + ring @ centre)[:, None])


def _area(ring: Ring) -> float:
    x, y = ring.T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def _simplified(ring: Ring) -> list[Ring]:
    far = int(np.linalg.norm(ring - ring[0], axis=1).argmax())
    return [*_corners(ring[: far + 1]), *_corners(np.vstack([ring[far:], ring[:1]]))]


def _corners(line: Ring) -> Iterator[Ring]:
    """The points that Douglas and Peucker's method keeps, but for the last."""
    (dx, dy), (x, y) = line[-1] - line[0], (line - line[0]).T
    strays = abs(dx * y - dy * x) / (np.hypot(dx, dy) or 1)
    if strays.max() <= _TOLERANCE:
        yield line[0]
    else:
        yield from _corners(line[: strays.argmax() + 1])
        yield from _corners(line[strays.argmax() :])
