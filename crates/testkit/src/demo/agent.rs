//! The demo's remote agent. It books invented rooms, with a question, an approval and some state.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::agent::AgentRun;

const HELP: &str = "Hello. I am a scripted agent that runs outside OpenDuet. Ask me to book a room.";

pub(super) fn play(run: AgentRun) {
    let answer = run.input["resume"][0].clone();
    let wants_room =
        run.last_message()["content"].as_str().is_some_and(|it| it.to_lowercase().contains("book"));
    match (answer["interruptId"].as_str(), &answer["payload"]) {
        (None, _) if wants_room => return ask_which(run),
        (None, _) => run.say(HELP),
        (Some("which"), booking @ Value::Object(_)) => return ask_leave(run, booking),
        (Some(call), payload) if payload["approved"] == true => {
            let booked = run.input["state"]["roomsBooked"].as_u64().unwrap_or(0) + 1;
            run.result(call, "Booked.");
            run.send(json!({"type": "STATE_SNAPSHOT", "snapshot": {"roomsBooked": booked}}));
            run.say("The room is yours.");
        }
        _ => run.say("I have booked nothing."),
    }
    run.finish();
}

fn ask_which(run: AgentRun) {
    let call = Uuid::new_v4().to_string();
    run.call(&call, "free_rooms", &json!({"day": "tomorrow"}));
    run.result(&call, "Harbour, Orchard");
    run.say("Two rooms are free tomorrow.");
    let fields = json!({
        "room": {"type": "string", "enum": ["Harbour", "Orchard"]},
        "seats": {"type": "integer", "minimum": 1, "description": "For how many people."},
        "withCoffee": {"type": "boolean"},
    });
    let schema = json!({"type": "object", "properties": fields, "required": ["room", "seats"]});
    let message = "Which room would you like?";
    run.interrupt(
        json!([{"id": "which", "reason": "input_required", "message": message, "responseSchema": schema}]),
    );
}

fn ask_leave(run: AgentRun, booking: &Value) {
    let call = Uuid::new_v4().to_string();
    run.call(&call, "book_room", booking);
    run.interrupt(json!([{"id": call, "reason": "tool_call", "toolCallId": call}]));
}
