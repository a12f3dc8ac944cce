//! Files from the bot's workspace, attached to a mail.

use openduet_core::{Action, Intent};
use openduet_gateway::{Caller, ToolError};

use super::Service;
use crate::mail::File;

const MAX_FILES: usize = 10;
const MAX_TOTAL_BYTES: usize = 10 << 20;

impl Service {
    /// Each file as it is now, with the reading of it that the policy must allow.
    pub(super) async fn workspace_files(
        &self,
        caller: &Caller,
        paths: &[String],
    ) -> Result<Vec<(File, Action)>, ToolError> {
        if paths.len() > MAX_FILES {
            return Err(ToolError::failed(format!("`attachments` may name at most {MAX_FILES} files.")));
        }
        let (mut files, mut total) = (Vec::new(), 0);
        for path in paths {
            let workspaces = self.connectors.workspaces.as_ref();
            let workspaces =
                workspaces.ok_or_else(|| ToolError::failed("There is no workspace to attach files from."))?;
            let file = workspaces.file(path)?;
            let contents = workspaces.read(caller, &file, MAX_TOTAL_BYTES as u64).await;
            let contents = contents
                .map_err(|why| ToolError::failed(format!("{} cannot be attached. {why}", file.path)))?;
            total += contents.len();
            if total > MAX_TOTAL_BYTES {
                return Err(ToolError::failed(format!(
                    "`attachments` are over {} MiB in all.",
                    MAX_TOTAL_BYTES >> 20
                )));
            }
            // A part of the type `message` may not be encoded, as this one will be.
            let guess = mime_guess::from_ext(&file.extension).first_raw();
            let media_type =
                guess.filter(|it| !it.starts_with("message/")).unwrap_or("application/octet-stream");
            let attached = File { name: file.name.clone(), media_type: media_type.to_owned(), contents };
            files
                .push((attached, Action { intent: Intent::ReadFile, file: Some(file), ..Action::default() }));
        }
        Ok(files)
    }
}
