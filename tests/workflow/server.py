"""A loopback HTTP server with the live services' limits, and faults on demand."""

import hashlib
import re
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

CONNECTIONS = 3


class Exchange(NamedTuple):
    path: str
    range: str | None
    status: int


class Server(ThreadingHTTPServer):
    """Serves `files`. Each request for a path takes the next of its `faults`: a status, or one of those in `send`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.faults = defaultdict(list)
        self.exchanges = []
        self.agents = set()
        self.retry_after = "0"
        self.tags = True
        self.delay = 0
        self.open = self.most_open = 0
        self.lock = threading.Lock()
        self.stalled = threading.Event()
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        server = self.server
        with server.lock:
            server.open += 1
            server.most_open = max(server.most_open, server.open)
            crowded = server.open > CONNECTIONS
            fault = server.faults[self.path].pop(0) if server.faults[self.path] else None
        server.agents.add(self.headers.get("User-Agent"))
        server.closing.wait(server.delay)
        with server.lock:
            server.open -= 1
        if not re.match(r"knowtag/\S+ \(.+\)", self.headers.get("User-Agent", "")):
            self.answer(403)
        elif crowded or isinstance(fault, int):
            self.answer(429 if crowded else fault, {"Retry-After": server.retry_after} if server.retry_after else {})
        elif self.path not in server.files:
            self.answer(404)
        else:
            with suppress(ConnectionError):
                self.send(server.files[self.path], fault)

    def answer(self, status, headers=None):
        self.server.exchanges.append(Exchange(self.path, self.headers.get("Range"), status))
        self.send_response(status)
        for name, value in ({"Content-Length": 0} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()

    def send(self, data, fault):
        tag = f'"{hashlib.sha256(data).hexdigest()[:8]}"'
        headers = {"ETag": tag} if self.server.tags else {}
        asked = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        partial = asked and self.headers.get("If-Range", tag) == tag and fault != "ignore range"
        start = int(asked[1]) if partial and fault != "wrong range" else 0
        if partial and start >= len(data):
            return self.answer(416, {"Content-Range": f"bytes */{len(data)}"})
        body = data[start:]
        if partial:
            body = body[: len(body) // 2] if fault == "short range" else body
            headers["Content-Range"] = f"bytes {start}-{start + len(body) - 1}/{len(data)}"
        if fault == "say gzip":
            headers["Content-Encoding"] = "gzip"
        self.answer(206 if partial else 200, headers | {"Content-Length": len(body)})
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        if fault == "stall":
            self.server.stalled.set()
            self.server.closing.wait()


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
