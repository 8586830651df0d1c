"""The one door between the page and Python: a JSON string in, a JSON string out.

Strings cross by value, where a dict would cross as a proxy that JavaScript has to free.
"""

import json

from speed.app.routes import ROUTES
from speed.app.shell import Shell

_shell = Shell(ROUTES)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def send(message: str) -> str:
    """Take one message from the shim. Answer with what to draw and do, and when to call next."""
    return _encode(_shell.receive(json.loads(message)))
