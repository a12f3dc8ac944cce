//! A tab's window. While nobody looks at it, the page is laid out, animated and clicked at its full
//! size, and one pixel of it is painted, unless it has a frame of another site. Chromium paints the rest
//! for a screenshot.

use serde_json::{Value, json};

use super::events::PageState;

/// The same as `--window-size`.
const USUAL_SIZE: (u32, u32) = (1280, 900);

#[derive(Default)]
pub struct Window {
    /// The size of the person's screen, while they drive.
    pub screen: Option<(u32, u32)>,
    pub is_watched: bool,
    /// What Chromium was last told: the size, and whether all of it is painted.
    told: Option<((u32, u32), bool)>,
}

impl Window {
    pub fn size(&self) -> (u32, u32) {
        self.screen.unwrap_or(USUAL_SIZE)
    }
}

impl PageState {
    /// Tells Chromium of any change in what the window should be.
    pub fn lay_out(&mut self) {
        // Chromium slows a frame in another process to one picture a second unless it is painted.
        let wanted = (self.window.size(), self.window.is_watched || self.is_driven || self.spans_processes());
        if self.window.told.replace(wanted) == Some(wanted) {
            return;
        }
        let ((width, height), is_whole) = wanted;
        let set = |key: &str, value: Value| {
            let params = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false, key: value });
            self.session.tell("Emulation.setDeviceMetricsOverride", params);
        };
        if !is_whole {
            // This shrinks the surface without the page noticing. It also pins the surface to the top
            // of the document, which the next call undoes.
            set("viewport", json!({ "x": 0, "y": 0, "width": 1, "height": 1, "scale": 1 }));
        }
        set("dontSetVisibleSize", json!(!is_whole));
    }

    /// A screenshot puts the window back as it found it, though a viewer may have come meanwhile.
    pub fn lay_out_again(&mut self) {
        self.window.told = None;
        self.lay_out();
    }
}
