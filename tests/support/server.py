"""A loopback file server that records requests and can cut a transfer short."""

import base64
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Server:
    def __init__(self, tls=None):
        self.files: dict[str, bytes] = {}
        self.requests: list[tuple[str, str]] = []
        self.cut_once: set[str] = set()
        self.refuses_head = False
        self.serves_ranges = True
        self.resumed: list[tuple[str, int]] = []
        self.cut_after: dict[str, int] = {}  # Every answer for the path ends after so many bytes.
        self.gates: dict[str, threading.Event] = {}  # A GET sends half, then waits for the event.
        self.redirects: dict[str, str] = {}
        self.login = ""
        self.headers: dict[str, str] = {}  # Sent with every file.
        self.refusals: list[tuple[int, str]] = []  # The next answers, each with its Retry-After.
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._http.handle_error = lambda *_: None  # Tests kill their clients.
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _handler(server):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = unquote(self.path)
                server.requests.append((self.command, path))
                if self.command == "HEAD" and server.refuses_head:
                    return self.send_error(403)
                login = "Basic " + base64.b64encode(server.login.encode()).decode()
                if server.login and self.headers["Authorization"] != login:
                    self.send_empty(401, "WWW-Authenticate", 'Basic realm="test"')
                    return time.sleep(0.05)  # A client can then take the connection for open.
                if server.refusals:
                    status, wait = server.refusals.pop(0)
                    return self.send_empty(status, "Retry-After", wait)
                if path in server.redirects:
                    return self.send_empty(302, "Location", server.redirects[path])
                if path not in server.files:
                    return self.send_error(404)
                content = server.files[path]
                asked = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers["Range"] or "")
                if asked and server.serves_ranges:
                    start, size = int(asked[1]), len(content)
                    if start >= size:
                        return self.send_empty(416, "Content-Range", f"bytes */{size}")
                    server.resumed.append((path, start))
                    content = content[start : int(asked[2] or size) + 1]
                    last = start + len(content) - 1
                    self.send_response(206)
                    self.send_header("Content-Range", f"bytes {start}-{last}/{size}")
                else:
                    self.send_response(200)
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Content-Type", "text/html" if path.endswith("/") else "a/b")
                for header in server.headers.items():
                    self.send_header(*header)
                self.end_headers()
                if self.command == "GET":
                    cut = path in server.cut_once
                    server.cut_once.discard(path)
                    content = content[: len(content) // 2 if cut else server.cut_after.get(path)]
                    if gate := server.gates.get(path):
                        self.wfile.write(content[: len(content) // 2])
                        gate.wait(120)
                        content = content[len(content) // 2 :]
                    self.wfile.write(content)
                return None

            def send_empty(self, status, header, value):
                self.send_response(status)
                self.send_header(header, value)
                self.send_header("Content-Length", "0")
                self.end_headers()

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        return Handler
