//! One module for each file of a package.

pub mod agents;
pub mod brand;
pub mod channels;
pub mod knowledge;
pub mod memory;
pub mod model;
pub mod policy;
pub mod routines;
pub mod skills;
pub mod theme;

use std::collections::HashMap;

use crate::error::Result;
use crate::yaml::{Node, quoted};

pub const MAX_ID_CHARS: usize = 100;

/// The ids of one kind of thing, with where each was defined.
#[derive(Default)]
struct Ids(HashMap<String, String>);

impl Ids {
    fn claim(&mut self, what: &str, node: Node) -> Result<String> {
        let id = node.text()?;
        if id.chars().count() > MAX_ID_CHARS || id.contains(char::is_control) {
            return Err(node.error(format!(
                "{what} {} must be one line of at most {MAX_ID_CHARS} characters",
                quoted(&id)
            )));
        }
        match self.0.insert(id.clone(), node.place()) {
            Some(first) => {
                Err(node
                    .error(format!("duplicate {what} {}, first used at {first}; rename one", quoted(&id))))
            }
            None => Ok(id),
        }
    }
}

/// The items of a file that is one list under one key.
fn items<'a>(root: Node<'a>, key: &str) -> Result<Vec<Node<'a>>> {
    root.fields(&[key])?.require(key)?.list()
}
