"""Waits out the time limits of stalls.txt, all at once, and checks when each ends and with what words."""

import json
import re
import socket
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from string import Template
from urllib.parse import parse_qs, urlsplit

import requests
import stalling
from person import URL, Person

LATE_SECONDS = 20
SERVER = urlsplit(URL)

stalling.start()
person = Person("admin")
names = {"service": stalling.URL, "mute": stalling.MUTE_PORT, "imap": stalling.IMAP_PORT, "smtp": stalling.SMTP_PORT}


def ask(request: str, patience: float) -> str:
    method, path, *rest = request.split(maxsplit=2)
    if method == "SEND":
        return send_slowly(path, int(rest[0]), patience)
    if method == "WRITE":
        return send_and_wait(json.loads(rest[0]), patience)
    body = json.loads(rest[0]) if rest else None
    if method == "TOOL":
        method, path, body = "POST", f"/api/bots/openduet/tools/{path}", {"arguments": body}
    if method == "SAY":
        thread, messages = str(uuid.uuid4()), [{"id": "a", "role": "user", "content": body}]
        method, path, body = "POST", f"/api/bots/{path}/ag-ui", {"threadId": thread, "runId": "a", "messages": messages}
    deadline, text = time.monotonic() + patience, b""
    with requests.request(method, URL + path, json=body, cookies=person.session.cookies, stream=True, timeout=patience) as reply:
        for chunk in reply.iter_content(None):
            text += chunk
            if time.monotonic() > deadline:
                break
    return f"{reply.status_code} {text.decode(errors='replace')}"


def send_and_wait(text: str, patience: float) -> str:
    with socket.create_connection((SERVER.hostname, SERVER.port), patience) as connection:
        connection.sendall(text.encode())
        return connection.makefile().read() + "closed"


def send_slowly(path: str, bytes_a_second: int, patience: float) -> str:
    cookie = "; ".join(f"{name}={value}" for name, value in person.session.cookies.items())
    head = f"POST {path} HTTP/1.1\r\nHost: {SERVER.netloc}\r\nCookie: {cookie}\r\nContent-Type: application/json\r\n"
    with socket.create_connection((SERVER.hostname, SERVER.port), 1) as connection:
        connection.sendall(f"{head}Content-Length: 16000000\r\n\r\n".encode())
        for _ in range(int(patience)):
            connection.sendall(b" " * bytes_a_second)
            with suppress(TimeoutError):
                return connection.recv(4096).decode()
    return "no answer"


def ends_in_time(line: str) -> bool:
    limit, rest = line.split(maxsplit=1)
    request, words = rest.split(" => ")
    start = time.monotonic()
    try:
        said = ask(request, int(limit) + LATE_SECONDS)
    except OSError as error:
        said = repr(error)
    took = time.monotonic() - start
    is_right = int(limit) - 1 <= took < int(limit) + LATE_SECONDS and words in said
    print(f"{'ok' if is_right else 'FAULT':5} {took:4.0f} s of {limit:>4}: {request:.70}\n{'':11}{' '.join(said.split())[-260:]}", flush=True)
    return is_right


def main() -> int:
    consent = urlsplit(person.send("POST", "/api/connections/google").json()["url"])
    callback = {"state": parse_qs(consent.query)["state"][0], "code": "a"}
    person.session.get(f"{URL}/api/connections/google/callback", params=callback, allow_redirects=False).raise_for_status()
    timed = []
    for line in Path(__file__).with_name("stalls.txt").read_text().splitlines():
        line = Template(line).safe_substitute(names)
        if line.startswith("- "):
            request, _, name = line.removeprefix("- ").partition(" => ")
            status, _, text = ask(request, 60).partition(" ")
            if int(status) >= 400:
                sys.exit(f"{request} gives {status}: {text}")
            if name:
                names[name] = json.loads(text)["id"]
        elif line[:1].isdigit() and all(re.search(pattern, line) for pattern in sys.argv[1:]):
            timed.append(line)
    with ThreadPoolExecutor(len(timed)) as pool:
        return int(not all(list(pool.map(ends_in_time, timed))))


sys.exit(main())
