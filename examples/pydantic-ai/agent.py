"""A pydantic-ai agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date

from pydantic_ai import Agent, DeferredToolRequests
from pydantic_ai.ui.ag_ui import AGUIAdapter
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

# "test" is pydantic-ai's stand-in for a model: it needs no key, and calls every tool once.
agent: Agent[None, str | DeferredToolRequests] = Agent(
    os.environ.get("AGENT_MODEL", "test"),
    instructions="You help with planning. Count days with your tool rather than in your head.",
    output_type=[str, DeferredToolRequests],
)


@agent.tool_plain
def days_between(start: date, end: date) -> int:
    """Count the days from one date to another."""
    return (end - start).days


@agent.tool_plain(requires_approval=True)
def book_room(room: str) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    return f"Booked {room}."


async def run(request: Request) -> Response:
    return await AGUIAdapter.dispatch_request(request, agent=agent)


app = Starlette(routes=[Route("/", run, methods=["POST"])])
