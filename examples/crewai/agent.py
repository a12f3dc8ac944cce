"""A CrewAI flow that OpenDuet can use as a bot, over AG-UI."""

import os

from ag_ui_crewai import CopilotKitState, add_crewai_flow_fastapi_endpoint, copilotkit_stream
from crewai.flow.flow import Flow, start
from fastapi import FastAPI
from litellm import acompletion


class Planner(Flow[CopilotKitState]):
    @start()
    async def chat(self) -> None:
        stream = await acompletion(
            model=f"openai/{os.environ['OPENAI_MODEL']}",
            messages=[{"role": "system", "content": "You help with planning."}, *self.state.messages],
            tools=self.state.copilotkit.actions or None,  # What OpenDuet offers in this run.
            stream=True,
        )
        response = await copilotkit_stream(stream)
        self.state.messages.append(response.choices[0].message)


app = FastAPI()
add_crewai_flow_fastapi_endpoint(app, Planner(), "/")
