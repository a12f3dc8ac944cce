"""A Google ADK agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date

from ag_ui_adk import ADKAgent, AGUIToolset, add_adk_fastapi_endpoint
from fastapi import FastAPI
from google.adk.agents import Agent
from google.adk.apps import App, ResumabilityConfig
from google.adk.models.lite_llm import LiteLlm
from google.adk.tools import FunctionTool


def days_between(start: str, end: str) -> int:
    """Count the days from one ISO date to another."""
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


def book_room(room: str) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    return f"Booked {room}."


agent = Agent(
    name="planner",
    model=LiteLlm(f"openai/{os.environ['OPENAI_MODEL']}"),
    instruction="You help with planning.",
    # AGUIToolset stands for what OpenDuet offers in each run.
    tools=[days_between, FunctionTool(book_room, require_confirmation=True), AGUIToolset()],
)
planner = App(name="planner", root_agent=agent, resumability_config=ResumabilityConfig(is_resumable=True))

app = FastAPI()
add_adk_fastapi_endpoint(app, ADKAgent.from_app(planner, emit_interrupt_outcome=True), path="/")
