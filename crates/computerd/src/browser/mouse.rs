//! The pointer, as real input events.

use std::sync::Arc;

use futures::future::try_join_all;
use serde_json::{Value, json};

use super::element::Inspected;
use super::error::{Error, Result};
use super::frame::{Frame, element};
use super::input::allowing_a_block;
use super::settle::FRAME_LIMIT;
use super::tab::Tab;

const MOUSE: &str = "Input.dispatchMouseEvent";
/// Past the distance at which pages take a press for a drag.
const DRAG_START_PIXELS: f64 = 12.0;

type Point = (f64, f64);

impl Tab {
    pub async fn click(&mut self, it: &Inspected) -> Result<()> {
        let at = aim(it, "aimAt").await?;
        self.send(it, MOUSE, vec![moved(at), button("mousePressed", at), button("mouseReleased", at)]).await
    }

    pub async fn hover(&mut self, it: &Inspected) -> Result<()> {
        let at = aim(it, "aimAt").await?;
        self.send(it, MOUSE, vec![moved(at)]).await
    }

    pub async fn check(&mut self, it: &Inspected, wanted: bool) -> Result<&'static str> {
        if it.frame.run::<bool>("isChecked", json!([it.element])).await? == wanted {
            return Ok("It was so already.");
        }
        self.click(it).await?;
        self.settle().await.map_err(Error::after_input)?;
        match it.frame.run::<bool>("isChecked", json!([it.element])).await {
            Ok(now) if now == wanted => Ok(if wanted { "Checked." } else { "Unchecked." }),
            Ok(_) if !self.state.borrow().waits_for_an_answer() => {
                Err(Error::page("It was clicked, and stayed as it was."))
            }
            _ => Ok("Clicked."),
        }
    }

    pub async fn drag(&mut self, it: &Inspected, target: &Inspected) -> Result<()> {
        if !Arc::ptr_eq(&it.frame, &target.frame) {
            return Err(Error::page("Both ends of a drag must be in the same frame."));
        }
        target.frame.run::<()>("checkReachable", json!([target.element])).await?;
        let from = aim(it, "aimAt").await?;
        // Left to itself, Chromium hands a drag to a window system that is not there. It asks the tab, whatever the frame.
        let tab = self.session.clone();
        let intercept = |enabled| tab.tell("Input.setInterceptDrags", json!({ "enabled": enabled }));
        intercept(true);
        let dragged = self.drag_from(from, target).await;
        intercept(false);
        allowing_a_block(dragged).map_err(Error::after_input)?;
        self.after_input().await
    }

    async fn drag_from(&mut self, from: Point, target: &Inspected) -> Result<()> {
        let frame = &target.frame;
        self.state.send_modify(|state| state.dragged = None);
        let start = [moved(from), button("mousePressed", from), held((from.0 + DRAG_START_PIXELS, from.1))];
        try_join_all(start.map(|event| frame.call(MOUSE, event))).await?;
        let has_begun: bool = frame.run("hasBegunDrag", json!([])).await?;
        let is_lost = has_begun && !self.until(FRAME_LIMIT, |state| state.dragged.is_some()).await;
        let to = aim(target, "reveal").await;
        let (x, y) = *to.as_ref().unwrap_or(&from);
        let dragged = self.state.borrow().dragged.clone();
        let (method, events) = match dragged {
            Some(data) => {
                let event = |kind: &str| json!({ "type": kind, "x": x, "y": y, "data": data });
                ("Input.dispatchDragEvent", ["dragEnter", "dragOver", "drop"].map(event))
            }
            // The page follows the pointer by itself.
            None => (MOUSE, [held((x - 1.0, y)), held((x, y)), button("mouseReleased", (x, y))]),
        };
        // One at a time, or Chromium merges them, and a page must see the pointer arrive and stay.
        for event in events {
            frame.call(method, event).await?;
        }
        if is_lost { Err(Error::page("The drag began, but nothing was dropped.")) } else { to.map(drop) }
    }
}

/// The point that a script's `function` gives, as the frame's own process counts it. Every frame
/// around it is scrolled to it and checked for a cover.
async fn aim(it: &Inspected, function: &str) -> Result<Point> {
    let mut at: Point = it.frame.run(function, json!([it.element])).await?;
    let (mut frame, mut in_process): (&Frame, _) = (&it.frame, None);
    while let Some((parent, owner)) = &frame.owner {
        if parent.session.id() != it.frame.session.id() {
            in_process.get_or_insert(at);
        }
        at = parent.run("aimThrough", json!([element(*owner), at])).await?;
        frame = parent;
    }
    Ok(in_process.unwrap_or(at))
}

fn moved((x, y): Point) -> Value {
    json!({ "type": "mouseMoved", "x": x, "y": y })
}

fn held((x, y): Point) -> Value {
    json!({ "type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1 })
}

fn button(kind: &str, (x, y): Point) -> Value {
    json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 })
}
