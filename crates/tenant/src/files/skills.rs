use super::{Ids, items};
use crate::Skill;
use crate::error::Result;
use crate::yaml::{Node, quoted};

pub fn read(root: Node) -> Result<Vec<Skill>> {
    let mut slugs = Ids::default();
    let skills = items(root, "skills")?.into_iter().map(|skill| {
        let fields = skill.fields(&["slug", "title", "summary", "instructions", "tools"])?;
        let node = fields.require("slug")?;
        let slug = slugs.claim("slug", node)?;
        if !Skill::is_slug(&slug) {
            let fix = Skill::SLUG_RULE;
            return Err(node.error(format!("{} is not a valid slug; {fix}", quoted(&slug))));
        }
        Ok(Skill {
            slug,
            title: fields.text("title")?,
            summary: fields.text("summary")?,
            instructions: fields.text("instructions")?,
            tools: fields.optional_set("tools", tool_ref)?,
        })
    });
    skills.collect()
}

/// A ref grants nothing, so a strange one is harmless and only earns a warning.
fn tool_ref(node: Node) -> Result<String> {
    let text = node.text()?;
    if text.split_once('/').is_none_or(|(server, tool)| server.is_empty() || tool.is_empty()) {
        node.warn(format!(
            "{} names no tool; write server/tool, such as google-workspace/gmail_read_message",
            quoted(&text)
        ));
    }
    Ok(text)
}
