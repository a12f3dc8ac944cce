"""Services that keep a client waiting: over HTTP on one port, and as mail servers on three more."""

import json
import socketserver
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HTTP_PORT, MUTE_PORT, IMAP_PORT, SMTP_PORT = 4901, 4902, 4903, 4904
URL = f"http://127.0.0.1:{HTTP_PORT}"
SCOPES = "userinfo.email gmail.modify calendar.events"
# Enough to connect a Google account, and to get as far as a sign-in provider's keys.
ANSWERS: dict[str, object] = {
    "/token": {"access_token": "an-access-token", "refresh_token": "a-refresh-token", "expires_in": 3600, "scope": SCOPES},
    "/userinfo": {"email": "admin@example.org"},
    "/keys/.well-known/openid-configuration": {
        "issuer": f"{URL}/keys",
        **dict.fromkeys(["authorization_endpoint", "token_endpoint", "jwks_uri"], URL),
    },
}


class Web(BaseHTTPRequestHandler):
    """Says nothing to a request that holds "silently". Any other gets a little each second, which only a total limit ends."""

    def answer(self) -> None:
        asked = self.rfile.read(int(self.headers.get("content-length", 0))).decode(errors="replace")
        if "silently" in self.path + asked:
            self.rfile.read()
            return
        known = next((body for path, body in ANSWERS.items() if self.path.endswith(path)), None)
        is_stream = self.path.endswith(("/chat/completions", "/responses", "/agent", "/mcp"))
        kind = "text/event-stream" if is_stream else "text/html" if self.path.endswith("/page") else "application/json"
        with suppress(OSError):
            self.send_response(200)
            self.send_header("content-type", kind)
            self.end_headers()
            self.wfile.write(json.dumps(known).encode() if known else b"")
            while not known:
                self.wfile.write(b":\n\n" if is_stream else b" ")
                time.sleep(1)

    do_GET = do_POST = do_PROPFIND = answer

    def log_message(self, *_: object) -> None:
        pass


class Mute(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.rfile.read()


class Imap(socketserver.StreamRequestHandler):
    """Lets anyone sign in, and then answers only "prompt"."""

    def handle(self) -> None:
        self.wfile.write(b"* OK ready\r\n")
        is_prompt = False
        for line in self.rfile:
            is_prompt |= b"prompt" in line
            tag, command, *_ = line.split()
            if command == b"CAPABILITY":
                self.wfile.write(b"* CAPABILITY IMAP4rev1\r\n")
            if is_prompt or command in (b"CAPABILITY", b"LOGIN"):
                self.wfile.write(tag + b" OK done\r\n")


class Smtp(socketserver.StreamRequestHandler):
    """Lets anyone sign in."""

    def handle(self) -> None:
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            self.wfile.write(b"235 welcome\r\n" if line.startswith(b"AUTH") else b"250-hello\r\n250 AUTH PLAIN\r\n")


def start() -> None:
    ThreadingHTTPServer.request_queue_size = 128
    for port, handler in [(HTTP_PORT, Web), (MUTE_PORT, Mute), (IMAP_PORT, Imap), (SMTP_PORT, Smtp)]:
        threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", port), handler).serve_forever, daemon=True).start()
