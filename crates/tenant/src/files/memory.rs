use openduet_core::PassSettings;

use crate::MemoryPasses;
use crate::error::Result;
use crate::yaml::Node;

const FLAGS: &[(&str, bool)] = &[("true", true), ("false", false)];

pub fn read(root: Node) -> Result<MemoryPasses> {
    let passes = root.fields(&["consolidate", "profile"])?;
    Ok(MemoryPasses {
        consolidate: pass(passes.require("consolidate")?)?,
        profile: pass(passes.require("profile")?)?,
    })
}

fn pass(node: Node) -> Result<PassSettings> {
    let fields = node.fields(&["enabled", "cron", "prompt"])?;
    let enabled = fields.filled("enabled")?.map_or(Ok(true), |flag| flag.one_of(FLAGS))?;
    let settings = PassSettings { enabled, cron: fields.text("cron")?, prompt: fields.text("prompt")? };
    settings.checked().map_err(|why| node.error(why))
}
