"""The HTTP API as one plain function, so that it runs under Flask or with no server at all."""

from zebradoodle_web._api.dispatch import body_limit, handle, needs, too_large, translated
from zebradoodle_web._api.exchange import EVERYTHING, Reply, Role, SignIn

__all__ = [
    "EVERYTHING",
    "Reply",
    "Role",
    "SignIn",
    "body_limit",
    "handle",
    "needs",
    "too_large",
    "translated",
]
