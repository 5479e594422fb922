"""How each guess, a column of patterns, splits the candidates into groups."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from zebradoodle._coach.table import Indices, Patterns

Figures: TypeAlias = NDArray[np.float32]

# Comparing every pair of rows is quicker than sorting up to about this many rows.
_FEW = 48
_BLOCK_CELLS = 1 << 17
FEW_PATTERNS = 32
_MIX = np.sqrt(np.arange(FEW_PATTERNS) + np.pi)


def count_groups(patterns: Patterns) -> Indices:
    """The number of different patterns in each column."""
    rows, columns = patterns.shape
    if rows > _FEW or rows * 8 > columns:
        return np.concatenate([starts.sum(axis=1) for starts in _group_starts(patterns)])
    repeats = np.zeros(columns, np.uint8)
    for row in range(1, rows):
        repeats += (patterns[:row] == patterns[row]).any(axis=0).view(np.uint8)
    return np.asarray(rows - repeats, np.intp)


def sum_groups(patterns: Patterns, worth: Figures) -> Figures:
    """For each column, the sum over its groups of `worth[size]`. `worth[0]` is 0."""
    rows, columns = patterns.shape
    if rows > _FEW or rows * 8 > columns:
        blocks = _group_sizes(patterns)
        return np.concatenate([np.add.reduceat(worth[sizes], at) for sizes, at in blocks])
    earlier = np.zeros(patterns.shape, np.uint8)
    for row in range(1, rows):
        earlier[row:] += (patterns[row:] == patterns[row - 1]).view(np.uint8)
    total: Figures = np.diff(worth).take(earlier).sum(axis=0)
    return total


def largest_group(patterns: Patterns) -> Indices:
    """The size of the largest group in each column."""
    return np.concatenate([np.maximum.reduceat(*block) for block in _group_sizes(patterns)])


def entropy_terms(candidates: int) -> Figures:
    """What a group of each size adds to the entropy, in bits."""
    shares = np.arange(candidates + 1) / candidates
    terms = -shares * np.log2(shares, out=np.zeros_like(shares), where=shares > 0)
    return np.asarray(terms, np.float32)


def information(patterns: Patterns) -> Figures:
    """The entropy of each column, in bits."""
    return sum_groups(patterns, entropy_terms(len(patterns)))


def group_leaders(patterns: Patterns, weights: Figures) -> Figures:
    """For each column, the summed weight of the first row of each group."""
    rows, columns = patterns.shape
    if rows <= _FEW:
        first = np.ones(patterns.shape, np.bool_)
        for row in range(1, rows):
            first[row] = (patterns[:row] != patterns[row]).all(axis=0)
        total: Figures = np.einsum("i,ij->j", weights, first)
        return total
    # A cell's row goes in the low bits, so that sorting puts a group's first row first.
    bits, step, totals = rows.bit_length(), max(1, _BLOCK_CELLS // rows), []
    wide = np.uint32 if patterns.itemsize <= 2 else np.uint64
    for at in range(0, columns, step):
        block = patterns[:, at : at + step].T.astype(wide, order="C") << bits
        block |= np.arange(rows, dtype=wide)
        block.sort(axis=1)
        leading = weights.take((block & (1 << bits) - 1).astype(np.intp))
        leading[:, 1:] *= (block[:, 1:] ^ block[:, :-1]) >> bits > 0
        totals.append(leading.sum(axis=1))
    return np.concatenate(totals)


def pattern_counts(patterns: Patterns) -> Patterns:
    """How often each pattern is in each column, one row a pattern. All are under `FEW_PATTERNS`."""
    shape = int(patterns.max()) + 1, patterns.shape[1]
    counts = np.empty(shape, np.min_scalar_type(len(patterns)))
    for pattern, line in enumerate(counts):
        np.add.reduce((patterns == pattern).view(np.uint8), axis=0, dtype=line.dtype, out=line)
    return counts


def unlike_columns(counts: Patterns) -> Indices:
    """The first of each set of columns with the same `pattern_counts`.

    In a game of codes, hundreds of guesses are one guess with its symbols or places relabelled.
    No such symmetry changes the counts.
    """
    hashes = (counts * _MIX[: len(counts), None]).sum(axis=0)
    return np.sort(np.unique(hashes, return_index=True)[1])


def _group_starts(patterns: Patterns) -> Iterator[NDArray[np.bool_]]:
    """Sort each column into a row, in blocks that fit a cache; flag where groups start."""
    step = max(1, _BLOCK_CELLS // len(patterns))
    for first in range(0, patterns.shape[1], step):
        # NumPy's vectorised sort covers 32-bit numbers on the most processors.
        block = patterns[:, first : first + step].T.astype(np.uint32, order="C")
        block.sort(axis=1)
        starts = np.ones(block.shape, np.bool_)
        np.not_equal(block[:, 1:], block[:, :-1], out=starts[:, 1:])
        yield starts


def _group_sizes(patterns: Patterns) -> Iterator[tuple[Indices, Indices]]:
    """For each block, its groups' sizes end to end, and where each column's begin."""
    for starts in _group_starts(patterns):
        at = np.flatnonzero(starts)
        firsts = at.searchsorted(np.arange(0, starts.size, len(patterns)))
        yield np.diff(at, append=starts.size), firsts
