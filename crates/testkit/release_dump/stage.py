"""The program, its database and its outside world, all on loopback and all removed afterwards."""

import os
import re
import socket
import subprocess
import threading
import uuid
from contextlib import ExitStack
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import canned
from client import Client, until

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = Path(os.environ["OPENDUET_BIN_DIR"])
POSTGRES = Path(os.environ["TEST_POSTGRES_BIN"])
TEST_KEY = re.findall(r'TEST_KEY: &str = "(.*)"', (ROOT / "crates/testkit/src/database.rs").read_text())[0]
PASSWORD = "correct-horse-battery"


def run(*command: str | Path, env: dict[str, str] | None = None, typed: str = "") -> str:
    return subprocess.run(command, env=env, input=typed, stdout=subprocess.PIPE, text=True, check=True, timeout=300).stdout


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Stage:
    def __init__(self, scratch: Path, stack: ExitStack) -> None:
        self.scratch, self.stack = scratch, stack
        postgres, name = os.environ["TEST_DATABASE_URL"], f"release_{uuid.uuid4().hex}"
        run(POSTGRES / "psql", postgres, "-c", f"create database {name}")
        stack.callback(run, POSTGRES / "psql", postgres, "-c", f"drop database {name} with (force)")
        self.database = urlsplit(postgres)._replace(path=name).geturl()

        self.port, demo_port = free_port(), free_port()
        self.start(PROGRAMS / "openduet-demo", "--port", str(demo_port))
        self.demo = f"http://127.0.0.1:{demo_port}"
        provider = self.start("node", ROOT / "peers/oidc_provider.mjs", "test-sso-secret")
        assert provider.stdout
        self.issuer = next(line for line in provider.stdout if line.startswith("http")).strip()
        server = ThreadingHTTPServer(("127.0.0.1", 0), canned.Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.canned = f"http://127.0.0.1:{server.server_port}"
        self.imap_port, self.smtp_port = self.start_mail()

        self.stranger = Client(f"http://127.0.0.1:{self.port}")
        private = [demo_port, server.server_port, self.imap_port, self.smtp_port]
        self.settings = {
            "PATH": os.environ["PATH"],
            "OPENDUET_ENV_FILE": "/dev/null",
            "OPENDUET_DATA_DIR": str(scratch / "data"),
            "DATABASE_URL": self.database,
            "APP_PORT": str(self.port),
            "TENANT_PACKAGE_DIR": str(scratch / "tenant"),
            "OPENDUET_COMPUTER": "sandbox",
            "OPENDUET_BACKUP_DIR": str(scratch / "backups"),
            "OPENDUET_EMBEDDING_DIR": os.environ["TEST_CACHE"] + "/models/all-MiniLM-L6-v2",
            "OPENDUET_FAKE_GOOGLE_URL": self.demo,
            "OPENDUET_FAKE_CHAT_URL": self.canned,
            "OPENDUET_ALLOW_PRIVATE_HOSTS": ",".join(f"127.0.0.1:{port}" for port in private),
            "OPENDUET_BOT_PRIVATE_HOSTS": ",".join(f"127.0.0.1:{port}" for port in private),
            "AGENT_ENDPOINT_ALLOWED_HOSTS": f"127.0.0.1:{demo_port}",
            "BOT_PROVIDER": "openai",
            "BOT_FALLBACK_PROVIDER": "anthropic",
            "BOT_FALLBACK_MODEL": "scripted-fallback",
            "ANTHROPIC_BASE_URL": self.demo,
            "ANTHROPIC_API_KEY": "test-fallback-key",
        }
        # A first key, so that there is a rotation to the test key.
        self.settings["KEY_ENCRYPTION_KEY"] = self.openduet("key", "generate").strip()
        self.openduet("tenant", "init", str(scratch / "tenant"))
        (scratch / "tenant/knowledge.yaml").write_text("sources: [{type: google-drive, roots: [Handbook]}]\n")
        self.server = self.start(PROGRAMS / "openduet", "serve", env=self.settings)
        until("the server listens", lambda: listens(self.port))
        self.stranger.get("/readyz")

    def start(self, *command: str | Path, env: dict[str, str] | None = None) -> subprocess.Popen[str]:
        process = subprocess.Popen(command, env=env, cwd=self.scratch, stdout=subprocess.PIPE, text=True)
        self.stack.callback(process.wait)
        self.stack.callback(process.terminate)
        return process

    def start_mail(self) -> tuple[int, int]:
        imap, smtp, folder = free_port(), free_port(), self.scratch
        (folder / "users").write_text(f"sam@example.org:{PASSWORD}\n")
        config = (ROOT / "peers/dovecot.conf").read_text().replace("{dir}", str(folder))
        config = config.replace("{imap_port}", str(imap)).replace("{imaps_port}", "0")
        (folder / "dovecot.conf").write_text(re.sub(r"ssl_cert.*\nssl_key.*", "ssl = no", config))
        self.start(ROOT / "peers/dovecot.sh", folder / "dovecot.conf")
        options = f"--listen 127.0.0.1:{free_port()} --smtp 127.0.0.1:{smtp} --database mailpit.db --quiet"
        options += " --disable-version-check --smtp-disable-rdns --smtp-auth-file users --smtp-auth-allow-insecure"
        self.start(os.environ["TEST_MAILPIT"], *options.split())
        until("the mail servers listen", lambda: listens(imap) and listens(smtp))
        return imap, smtp

    def stop_server(self) -> None:
        self.server.terminate()
        self.server.wait()

    def openduet(self, *arguments: str, typed: str = "", **settings: str) -> str:
        return run(PROGRAMS / "openduet", *arguments, env=self.settings | settings, typed=typed)

    def sql(self, query: str) -> list[str]:
        """Only for looking: whatever is stored, the program stores."""
        return run(POSTGRES / "psql", self.database, "-XAtc", query).splitlines()

    def dump(self) -> str:
        """Statements alone, with none of psql's own commands, so that any client can load it."""
        dump = run(POSTGRES / "pg_dump", self.database, "--no-owner", "--no-privileges", "--inserts")
        return re.sub(r"\n*^(\\(un)?restrict .*|--\n-- .*\n--)$\n*", "\n", dump, flags=re.MULTILINE)
