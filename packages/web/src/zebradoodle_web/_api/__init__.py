"""The HTTP API as one plain function, so that it runs under Flask or with no server at all."""

from zebradoodle_web._api.dispatch import body_limit, handle, needs, too_large
from zebradoodle_web._api.exchange import EVERYTHING, Reply

__all__ = ["EVERYTHING", "Reply", "body_limit", "handle", "needs", "too_large"]
