"""A Strands agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date

from ag_ui_strands import StrandsAgent, StrandsAgentConfig, ToolBehavior, create_strands_app
from strands import Agent, tool
from strands.models.openai import OpenAIModel


@tool
def days_between(start: str, end: str) -> int:
    """Count the days from one ISO date to another."""
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


@tool
def book_room(room: str) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    return f"Booked {room}."


agent = Agent(
    model=OpenAIModel(model_id=os.environ["OPENAI_MODEL"]),
    system_prompt="You help with planning.",
    tools=[days_between, book_room],
)
config = StrandsAgentConfig(tool_behaviors={"book_room": ToolBehavior(interrupt_on_call=True)})
app = create_strands_app(StrandsAgent(agent=agent, name="planner", config=config), "/", cors_enabled=False)
