import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Host(ThreadingHTTPServer):
    """A plain file server on loopback, which notes what is asked of it."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked = []
        self.reachable = True
        self.withholds_python = False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def verify_request(self, request, client_address):
        return self.reachable

    def handle_error(self, request, client_address):
        """Browsers hang up whenever they leave a page."""


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.server.withholds_python and "/engine/" in self.path and self.path.endswith(".pack"):
            return super().send_error(503)
        return super().send_head() if self.server.reachable else None

    def send_error(self, code, message=None, explain=None):
        """As GitHub Pages does, answer with the 404.html of the site that the address is in."""
        page = Path(self.directory, self.path.split("/")[1], "404.html")
        if not page.is_file():
            return super().send_error(code, message, explain)
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes())
        return None

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_message(self, format, *args):
        pass
