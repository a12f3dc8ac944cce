//! Tools that use the thread's tabs.

mod action;
mod back;
mod check;
mod click;
mod dialog;
mod drag;
mod fill;
mod hover;
mod key;
mod navigate;
mod person;
mod read;
mod screenshot;
mod scroll;
mod select;
mod send_request;
mod snapshot;
mod tab;
mod tabs;
mod tool;
mod type_text;
mod upload;
mod wait;

use openduet_gateway::Toolbox;

use crate::Computers;
use tab::Tabs;
use tool::InTabs;

pub use action::{page as page_at, web_url};

pub fn add(computers: &Computers, toolbox: &mut Toolbox) {
    let tabs = || Tabs(computers.clone());
    toolbox.add(InTabs(navigate::Navigate, tabs()));
    toolbox.add(InTabs(back::Back, tabs()));
    toolbox.add(InTabs(tabs::UseTabs, tabs()));
    toolbox.add(InTabs(snapshot::Snapshot, tabs()));
    toolbox.add(InTabs(read::Read, tabs()));
    toolbox.add(InTabs(screenshot::Screenshot, tabs()));
    toolbox.add(InTabs(scroll::Scroll, tabs()));
    toolbox.add(InTabs(wait::Wait, tabs()));
    toolbox.add(InTabs(click::Click, tabs()));
    toolbox.add(InTabs(hover::Hover, tabs()));
    toolbox.add(InTabs(drag::Drag, tabs()));
    toolbox.add(InTabs(check::Check, tabs()));
    toolbox.add(InTabs(select::Select, tabs()));
    toolbox.add(InTabs(fill::Fill, tabs()));
    toolbox.add(InTabs(upload::UploadFiles, tabs()));
    toolbox.add(InTabs(dialog::AnswerDialog, tabs()));
    toolbox.add(InTabs(send_request::SendRequest, tabs()));
    toolbox.add(InTabs(type_text::TypeText, tabs()));
    toolbox.add(InTabs(key::PressKey, tabs()));
    person::add(computers, toolbox);
}
