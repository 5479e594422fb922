"""Cells beside a row's tiles, and in a table."""

import pytest
from playwright.sync_api import expect

from tests.support.bare_cells import BARE_CELLS
from tests.support.room import add_list
from tests.web.browser.tab import DESKTOP, PHONE

FILMS = [
    "Film,Released,Director,Genre,Runtime (min),Box office,Tomatometer,Won an Oscar",
    'Titanic,1997-12-19,James Cameron,Romance,194,"$2,264,000,000",88%,TRUE',
    'Jaws,1975-06-20,Steven Spielberg,Thriller,124,"$477,000,000",97%,TRUE',
]


@pytest.fixture(autouse=True)
def bare(add_plugin):
    add_plugin("bare", BARE_CELLS)


def test_a_cell_with_no_text_shows_its_sign(player, tab):
    tab.open(f"play/bare?challenge={player.challenge('bare', ['crane'])}").guess("moist")
    cell = tab.page.locator(".played .cell").first
    assert cell.evaluate("cell => getComputedStyle(cell, '::after').content") == '"≈"'


def test_every_column_of_a_wide_table_is_in_view(home, player, tab):
    add_list(home, "films", FILMS, "--game", "compare")
    tab.open(f"play/films?challenge={player.challenge('films', ['Jaws'])}")
    tab.page.get_by_role("combobox").fill("Titanic")
    tab.press("Enter")
    expect(tab.page.locator(".sheet td")).to_have_count(8)
    for size in (DESKTOP, PHONE):
        tab.page.set_viewport_size(size)
        assert tab.page.locator(".sheet").evaluate("it => it.scrollWidth <= it.clientWidth")
        assert not tab.scrolls_sideways()
