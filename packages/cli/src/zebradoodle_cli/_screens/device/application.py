"""prompt_toolkit's application, less what it prepares for editing text.

No screen has a text buffer or a widget, and the first frame would wait for 600 key bindings and
a style sheet. There is no option to leave them out. If prompt_toolkit renames either part, they
are prepared again, and only the time is lost.
"""

from typing import Any

from prompt_toolkit.application import application
from prompt_toolkit.filters import Filter
from prompt_toolkit.key_binding import KeyBindingsBase, merge_key_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.styles import BaseStyle, Style


class BareApplication(application.Application[None]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        names = vars(application)
        usual, names["load_key_bindings"] = names.get("load_key_bindings"), _load_key_bindings
        try:
            super().__init__(*arguments, **options)
        finally:
            names["load_key_bindings"] = usual

    def _create_merged_style(self, include_default_pygments_style: Filter) -> BaseStyle:
        return Style([])


def _load_key_bindings() -> KeyBindingsBase:
    return merge_key_bindings([load_mouse_bindings(), load_cpr_bindings()])
