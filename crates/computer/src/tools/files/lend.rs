//! The workspace, as other crates' tools reach it.

use futures::future::BoxFuture;
use openduet_core::File;
use openduet_gateway::{Caller, ToolError, Workspaces};
use openduet_wire::files::WriteMode;

use super::parse;
use crate::Computers;
use crate::tools::{failed, workspace_of};

impl Workspaces for Computers {
    fn file(&self, path: &str) -> Result<File, ToolError> {
        Ok(parse(path)?.file())
    }

    fn read<'a>(
        &'a self,
        caller: &'a Caller,
        file: &'a File,
        max_bytes: u64,
    ) -> BoxFuture<'a, Result<Vec<u8>, ToolError>> {
        Box::pin(async move {
            workspace_of(self, caller).await?.read(&parse(&file.path)?, max_bytes).await.map_err(failed)
        })
    }

    fn write<'a>(
        &'a self,
        caller: &'a Caller,
        file: &'a File,
        bytes: &'a [u8],
    ) -> BoxFuture<'a, Result<(), ToolError>> {
        Box::pin(async move {
            let workspace = workspace_of(self, caller).await?;
            workspace.write(&parse(&file.path)?, bytes, WriteMode::Replace).await.map_err(failed)
        })
    }
}
