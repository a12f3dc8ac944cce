"""A Microsoft Agent Framework agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date

from agent_framework import Agent, tool
from agent_framework.ag_ui import add_agent_framework_fastapi_endpoint
from agent_framework.openai import OpenAIChatCompletionClient
from fastapi import FastAPI


@tool
def days_between(start: str, end: str) -> int:
    """Count the days from one ISO date to another."""
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


@tool(approval_mode="always_require")
def book_room(room: str) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    return f"Booked {room}."


agent = Agent(
    name="planner",
    instructions="You help with planning.",
    client=OpenAIChatCompletionClient(model=os.environ["OPENAI_MODEL"]),
    tools=[days_between, book_room],
)
app = FastAPI()
# Its one caller is OpenDuet, whose thread ids already keep people apart.
add_agent_framework_fastapi_endpoint(app, agent, "/", single_user=True)
