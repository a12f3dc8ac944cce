//! Bands across the page, and how they fall into pages.

use std::collections::VecDeque;
use std::rc::Rc;

use super::mark::{Mark, TextBox};

/// As much of a running text as has to follow a heading on its page.
const FIRST_LINES: f32 = 70.0;

#[derive(Clone, Default)]
pub struct Strip {
    pub marks: Vec<Mark>,
    pub height: f32,
    /// Above it, unless it starts a page.
    pub gap: f32,
    pub keeps_with_next: bool,
    /// Running text, which may go on over the page.
    pub runs_on: bool,
    /// The head of its table, to repeat if it starts a page.
    pub head: Option<Rc<Strip>>,
}

impl Strip {
    pub fn of_text(text: TextBox) -> Self {
        Self { height: text.frame.height, marks: vec![Mark::Text(text)], runs_on: true, ..Self::default() }
    }

    /// The least of a page that it can make do with.
    pub fn least_height(&self) -> f32 {
        if self.runs_on { self.height.min(FIRST_LINES) } else { self.height }
    }

    fn split(&self, room: f32) -> Option<(Self, Self)> {
        let ([Mark::Text(text)], true) = (self.marks.as_slice(), self.runs_on) else { return None };
        let (head, tail) = text.split(room)?;
        Some((Self { gap: self.gap, ..Self::of_text(head) }, Self::of_text(tail)))
    }

    pub fn push(&mut self, below: Strip) {
        let top = if self.marks.is_empty() { self.height } else { self.height + below.gap };
        self.marks.extend(below.marks.into_iter().map(|mark| mark.moved(0.0, top)));
        self.height = top + below.height;
    }
}

/// One below the other, as one.
pub fn stacked(strips: impl IntoIterator<Item = Strip>) -> Strip {
    let mut all = Strip::default();
    strips.into_iter().for_each(|strip| all.push(strip));
    all
}

/// One strip a page. The first page starts `taken` down.
pub fn paginate(strips: Vec<Strip>, taken: f32, height: f32) -> Vec<Strip> {
    let (mut waiting, mut pages) = (VecDeque::from(strips), Vec::new());
    let mut page = Strip { height: taken, ..Strip::default() };
    let mut is_fresh = taken == 0.0;
    while let Some(strip) = waiting.pop_front() {
        let room = height - page.height - if page.marks.is_empty() { 0.0 } else { strip.gap };
        let kept = kept_with(&strip, &waiting);
        // What could not be kept together on any page is not moved to a new one.
        let needed = strip.height + if is_fresh || strip.height + kept > height { 0.0 } else { kept };
        if needed <= room {
            is_fresh &= strip.keeps_with_next;
            page.push(strip);
            continue;
        }
        match strip.split(room) {
            Some((head, tail)) => {
                page.push(head);
                waiting.push_front(tail);
            }
            None if page.height == 0.0 || (is_fresh && strip.head.is_some() && page.marks.len() == 1) => {
                page.push(strip);
                is_fresh = false;
                continue;
            }
            None => waiting.push_front(strip),
        }
        pages.push(std::mem::take(&mut page));
        is_fresh = true;
        if let Some(head) = &waiting[0].head {
            page.push(Strip::clone(head));
        }
    }
    pages.push(page);
    pages
}

/// The height of what has to follow a strip on its page.
fn kept_with(strip: &Strip, waiting: &VecDeque<Strip>) -> f32 {
    let before = [strip].into_iter().chain(waiting);
    let kept = before.zip(waiting).take_while(|(before, _)| before.keeps_with_next);
    kept.map(|(_, next)| next.gap + next.least_height()).sum()
}
