"""Serves the agent in examples/NAME on a free loopback port, and prints its address."""

import socket
import sys
from pathlib import Path

import uvicorn

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1] / "examples" / sys.argv[1]))
    config = uvicorn.Config("agent:app", log_level="warning")
    config.load()
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(config).run(sockets=[listener])
