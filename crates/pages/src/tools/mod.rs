//! The tools with which a bot makes, reads and saves pages.

mod make_page;
mod read_page;
mod save_page;

use std::sync::Arc;

use openduet_gateway::{ToolOutput, Toolbox, Workspaces};
use uuid::Uuid;

use crate::{MadePage, PageError, Pages};

pub(crate) fn add(pages: &Pages, toolbox: &mut Toolbox, workspaces: Arc<dyn Workspaces>) {
    toolbox.add(make_page::MakePage(pages.clone()));
    toolbox.add(read_page::ReadPage(pages.clone()));
    toolbox.add(save_page::SavePage(pages.clone(), workspaces));
}

/// From an id, or from a page's address in the app, which is what a person has to hand.
fn parse_id(text: &str) -> Result<Uuid, PageError> {
    let path = text.trim().split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    path.rsplit('/').next().unwrap_or_default().parse().map_err(|_| PageError::NotFound)
}

/// A result that holds some of the page's text, and is trusted no more than whoever wrote that.
fn quoting(page: &MadePage, text: String) -> ToolOutput {
    match (page.is_own, page.untrusted) {
        (false, _) => ToolOutput::outside(text),
        (true, true) => ToolOutput::echoed(text),
        (true, false) => ToolOutput::own(text),
    }
}
