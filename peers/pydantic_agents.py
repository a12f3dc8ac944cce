"""Serves real pydantic-ai agents, on its keyless test model, and prints their address."""

import runpy
import socket
from pathlib import Path
from typing import Any

import uvicorn
from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel
from pydantic_ai.ui.ag_ui import AGUIAdapter
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples/pydantic-ai/agent.py"))


def route(path: str, agent: Agent[None, Any]) -> Route:
    async def run(request: Request) -> Response:
        return await AGUIAdapter.dispatch_request(request, agent=agent)

    return Route(path, run, methods=["POST"])


app = Starlette(
    routes=[
        route("/plain", Agent(TestModel(call_tools=[], custom_output_text="Hello from pydantic-ai."))),
        route("/calls-offered-tools", Agent("test")),
        Route("/example", EXAMPLE["run"], methods=["POST"]),
    ]
)

if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run(sockets=[listener])
