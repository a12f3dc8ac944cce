"""A Strands agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date

from ag_ui_strands import StrandsAgent, create_strands_app
from strands import Agent, ToolContext, tool
from strands.models.openai import OpenAIModel


@tool
def days_between(start: str, end: str) -> int:
    """Count the days from one ISO date to another."""
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


@tool(context=True)
def book_room(room: str, tool_context: ToolContext) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    answer = tool_context.interrupt("book_room", reason=f"Book {room}?")
    return f"Booked {room}. {answer}"


agent = Agent(
    model=OpenAIModel(model_id=os.environ["OPENAI_MODEL"]),
    system_prompt="You help with planning.",
    tools=[days_between, book_room],
)
app = create_strands_app(StrandsAgent(agent=agent, name="planner"), "/")
