"""A loopback file server that records requests and can cut a transfer short."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Server:
    def __init__(self):
        self.files: dict[str, bytes] = {}
        self.requests: list[tuple[str, str]] = []
        self.cut_once: set[str] = set()
        self.refuses_head = False
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._http.server_port}"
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
                if path not in server.files:
                    return self.send_error(404)
                content = server.files[path]
                self.send_response(200)
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Content-Type", "text/html" if path.endswith("/") else "a/b")
                self.end_headers()
                if self.command == "GET":
                    cut = path in server.cut_once
                    server.cut_once.discard(path)
                    self.wfile.write(content[: len(content) // 2] if cut else content)
                return None

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        return Handler
