import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    """A plain file server on loopback, which notes what is asked of it."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked = []
        self.reachable = True
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def verify_request(self, request, client_address):
        return self.reachable

    def handle_error(self, request, client_address):
        """Browsers hang up whenever they leave a page."""


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        return super().send_head() if self.server.reachable else None

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_message(self, format, *args):
        pass
