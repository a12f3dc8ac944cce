use futures::future::BoxFuture;
use openduet_core::File;

use crate::{Caller, ToolError};

/// The files on a caller's computer, for tools that are not the computer's own. Such a tool names
/// the file in its action, so that rules about files hold for it too.
pub trait Workspaces: Send + Sync {
    /// The path in the one spelling that policy sees.
    fn file(&self, path: &str) -> Result<File, ToolError>;

    fn read<'a>(
        &'a self,
        caller: &'a Caller,
        file: &'a File,
        max_bytes: u64,
    ) -> BoxFuture<'a, Result<Vec<u8>, ToolError>>;

    /// Replaces the file if it is there.
    fn write<'a>(
        &'a self,
        caller: &'a Caller,
        file: &'a File,
        bytes: &'a [u8],
    ) -> BoxFuture<'a, Result<(), ToolError>>;
}
