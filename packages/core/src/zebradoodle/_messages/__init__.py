"""Every sentence that core says to a player, in one module for each topic.

A template is a whole sentence with named values, so that it can be translated. Its code is
what a program matches on, and so never changes once released.
"""

from zebradoodle._messages.template import Message, Template, code_of, message, translatable

__all__ = ["Message", "Template", "code_of", "message", "translatable"]
