//! What is drawn, and where. Lengths are in points, from the top left.

use std::rc::Rc;

use super::typeset::SetPara;
use crate::Color;
use crate::export::picture::Picture;

#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone)]
pub enum Mark {
    Text(TextBox),
    Fill(Frame, Color),
    Picture(Frame, Rc<Picture>),
    /// Of a table, with a rule below it.
    Row(Vec<TextBox>),
}

#[derive(Clone, Default)]
pub struct TextBox {
    pub frame: Frame,
    pub paras: Vec<SetPara>,
    /// Across and down.
    pub padding: (f32, f32),
    pub fill: Option<Color>,
    pub outline: Option<Color>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Content,
    Title,
    Subtitle,
    PageNumber,
}

/// A page or a slide.
pub struct Sheet {
    pub is_cover: bool,
    pub marks: Vec<Mark>,
}

impl Mark {
    pub fn frames(&mut self) -> Vec<&mut Frame> {
        match self {
            Self::Text(text) => vec![&mut text.frame],
            Self::Fill(frame, _) | Self::Picture(frame, _) => vec![frame],
            Self::Row(cells) => cells.iter_mut().map(|cell| &mut cell.frame).collect(),
        }
    }

    pub fn moved(mut self, x: f32, y: f32) -> Self {
        for frame in self.frames() {
            frame.x += x;
            frame.y += y;
        }
        self
    }
}

impl TextBox {
    pub fn new(paras: Vec<SetPara>, width: f32, padding: (f32, f32)) -> Self {
        let mut text = Self { paras, padding, ..Self::default() };
        let height = text.placed().last().map_or(0.0, |(top, para)| top + para.height()) + padding.1;
        text.frame = Frame { width, height, ..Frame::default() };
        text
    }

    pub fn at(self, x: f32, y: f32) -> Self {
        Self { frame: Frame { x, y, ..self.frame }, ..self }
    }

    /// Each paragraph, with how far below the box's top it starts.
    pub fn placed(&self) -> impl Iterator<Item = (f32, &SetPara)> {
        self.paras.iter().enumerate().scan(self.padding.1, |bottom, (at, para)| {
            let top = *bottom + if at == 0 { 0.0 } else { para.style.before };
            *bottom = top + para.height();
            Some((top, para))
        })
    }

    /// What fits that height and what does not, leaving no line of a paragraph alone.
    pub fn split(&self, room: f32) -> Option<(Self, Self)> {
        let (at, (top, para)) =
            self.placed().enumerate().find(|(_, (top, para))| top + para.height() > room)?;
        let lines = (((room - top) / para.style.leading) as usize).min(para.lines.len().saturating_sub(2));
        let (mut head, mut tail) = (self.paras[..at].to_vec(), self.paras[at..].to_vec());
        if lines >= 2 {
            let rest = tail[0].split_off(lines);
            head.push(std::mem::replace(&mut tail[0], rest));
        }
        let boxed = |paras| Self::new(paras, self.frame.width, self.padding);
        (!head.is_empty()).then(|| (boxed(head), boxed(tail)))
    }
}
