"""The `zebradoodle` logger, which says nothing until a program sets up logging."""

import logging

log = logging.getLogger("zebradoodle")
log.addHandler(logging.NullHandler())
