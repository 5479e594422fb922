"""How each gesture's move is written as a line of text."""

from zebradoodle._messages.template import Template

# Translators: these two end the sentences that have {naming}.
BY_NAME = Template("how", "with commas between them")
BY_PLACE = Template("how", "by column and row, as in A1 C3")

TYPE = Template("how", "Type your move.")
PICK_ONE = Template("how", "Name one tile.")
PICK_PLACE = Template("how", "Name one tile by column and row, as in A1.")
PICK = Template("how", "Name {most} tiles, {naming}.")
PICK_SOME = Template("how", "Name {least} to {most} tiles, {naming}.")
THEN = Template("how", "{how} Then add a space and one of: {moves:list}.")
SWAP = Template("how", "Name the two tiles to swap, {naming}.")
ORDER = Template("how", "Name all the tiles in order, {naming}.")
