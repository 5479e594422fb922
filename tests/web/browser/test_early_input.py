"""What is typed before a page's script or data has arrived is not lost."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("path", "late", "field", "text", "shown", "expected"),
    [
        ("solve", "api/home", "[name=guess]", "trace\ncheat", "#rows li", ["TRACE"]),
        ("players", "js/pages/*", "#add input", "Ana\n", "#add .outcome", ["Added Ana."]),
        ("play/wordle", "js/pages/*", None, "crane\nmo", ".played, .current", ["CRANE", "MO"]),
    ],
)
def test_early_typing_takes_effect(tab, path, late, field, text, shown, expected):
    page, held = tab.page, []
    page.route(f"**/{late}", lambda route: held.append(route))
    page.goto(tab.site + path, wait_until="commit")
    while not held:
        page.wait_for_timeout(20)
    page.wait_for_selector("#toasts", state="attached")
    if field:
        page.focus(field)
    tab.type(text)
    held[0].continue_()
    expect(page.locator(shown)).to_have_text(expected)
    if field:
        expect(page.locator(field)).to_have_value(text.partition("\n")[2])
