"""A web host for tests and benchmarks, which keeps a log and can misbehave."""

import threading
from pathlib import Path

from speed_tools.site.server import Handler, Server

SITE_PATH = "/games/speed/"


class LoggingHandler(Handler):
    def do_GET(self):  # noqa: N802
        self.server.log.append(self.path)
        for part, fault in list(self.server.faults.items()):
            if part in self.path:
                return fault(self)
        return super().do_GET()


class Host(Server):
    """Serves a folder for the length of a `with` block, or until `stop()`.

    `faults` maps part of a path to a function that answers such requests in the server's place.
    """

    def __init__(self, folder: Path, port=0, *, compress=False):
        super().__init__(folder, port, compress=compress)
        self.RequestHandlerClass = LoggingHandler
        self.log = []
        self.faults = {}
        self.stopped = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """Closes the port, so that connections are really refused."""
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()
