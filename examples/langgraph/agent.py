"""A LangGraph agent that OpenDuet can use as a bot, over AG-UI."""

import os
from datetime import date
from typing import Any, Literal

from ag_ui_langgraph import LangGraphAgent, add_langgraph_fastapi_endpoint
from fastapi import FastAPI
from langchain.chat_models import init_chat_model
from langchain_core.messages import AIMessage, SystemMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import interrupt

INSTRUCTIONS = SystemMessage("You help with planning. Count days with your tool rather than in your head.")

model = init_chat_model(os.environ["AGENT_MODEL"])


class State(MessagesState):
    tools: list[dict[str, Any]]  # What OpenDuet offers in this run.


@tool
def days_between(start: date, end: date) -> int:
    """Count the days from one date to another."""
    return (end - start).days


@tool
def book_room(room: str) -> str:
    """Book a meeting room. OpenDuet shows the person a card first."""
    answer = interrupt({"message": f"Book {room}?", "responseSchema": {"type": "boolean"}})
    # A cancelled interrupt resumes with a dict, which is truthy.
    return f"Booked {room}." if answer is True else "The person did not allow it."


OWN_TOOLS = [days_between, book_room]


async def think(state: State) -> dict[str, list[AIMessage]]:
    # One call a reply, so that each reply is either for this graph's tools or for OpenDuet's.
    bound = model.bind_tools([*OWN_TOOLS, *state["tools"]], parallel_tool_calls=False)
    return {"messages": [await bound.ainvoke([INSTRUCTIONS, *state["messages"]])]}


def after_thinking(state: State) -> Literal["act", "__end__"]:
    """A call to one of OpenDuet's tools ends the run. Its result comes with the next."""
    reply = state["messages"][-1]
    called = {call["name"] for call in reply.tool_calls} if isinstance(reply, AIMessage) else set()
    return "act" if called & {own.name for own in OWN_TOOLS} else "__end__"


graph = StateGraph(State)
graph.add_node("think", think)
graph.add_node("act", ToolNode(OWN_TOOLS))
graph.add_edge(START, "think")
graph.add_conditional_edges("think", after_thinking)
graph.add_edge("act", "think")

planner = LangGraphAgent(
    name="planner",
    graph=graph.compile(checkpointer=InMemorySaver()),
    emit_interrupt_outcome=True,
    emit_raw_events=False,
)
app = FastAPI()
add_langgraph_fastapi_endpoint(app, planner, "/")
