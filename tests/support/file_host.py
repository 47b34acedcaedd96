"""A loopback host as a mirror has it: ranges, a password, redirects and dropped connections."""

import base64
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class FileHost:
    def __init__(self):
        self.files: dict[str, bytes] = {}
        self.redirects: dict[str, str] = {}
        self.drops: dict[str, int] = {}  # How many more transfers of a path stop halfway.
        self.login = ""
        self.gate: tuple[str, threading.Event] | None = None  # That path waits for the event.
        self.takes_ranges = True
        self.requests: list[tuple[str, int]] = []  # The path, and the first byte asked for.
        self.logins: list[str] = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._http.handle_error = lambda *_: None  # A probe hangs up early.
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, path: str, start: int, login: str) -> tuple[int, dict[str, str], bytes]:
        if self.login and login != self.login:
            return 401, {}, b""
        if path in self.redirects:
            return 302, {"Location": self.redirects[path]}, b""
        if path not in self.files:
            return 404, {}, b""
        content = self.files[path]
        if not (start and self.takes_ranges):
            return 200, {}, content
        if start >= len(content):
            return 416, {}, b""
        span = f"bytes {start}-{len(content) - 1}/{len(content)}"
        return 206, {"Content-Range": span}, content[start:]

    def _handler(host):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = unquote(urlsplit(self.path).path)
                start = int(self.headers.get("Range", "bytes=0-")[6:].split("-")[0])
                login = base64.b64decode(self.headers.get("Authorization", "")[6:]).decode()
                host.requests.append((path, start))
                host.logins.append(login)
                if host.gate and host.gate[0] == path and self.command == "GET":
                    host.gate[1].wait(600)
                status, headers, body = host._answer(path, start, login)
                self.send_response(status)
                for name, value in {**headers, "Content-Length": str(len(body))}.items():
                    self.send_header(name, value)
                self.end_headers()
                if self.command == "HEAD":
                    return
                if host.drops.get(path):
                    host.drops[path] -= 1
                    body = body[: len(body) // 2]
                self.wfile.write(body)

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        return Handler
