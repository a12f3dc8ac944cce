use openduet_tenant::Skill;
use openduet_tenant::skill_folder::{File, read};

fn skill(text: &str) -> Result<Skill, String> {
    let file = |path: &str| File { path: path.to_owned(), bytes: text.as_bytes().to_vec() };
    Ok(read(vec![file("folder/SKILL.md.txt"), file("folder/notes.md")])?.remove(0).skill)
}

#[test]
fn a_header_is_read_as_its_writer_meant_it() {
    for (header, summary) in [
        ("description:\n  Use when: a week ends", "Use when: a week ends"),
        ("description: Use when: a week\n  ends. Also: later", "Use when: a week ends. Also: later"),
        ("Description: Issue #4 first", "Issue #4 first"),
        ("description: \"Weekly\" reports", "\"Weekly\" reports"),
        ("description: \"Say \\\"hi\\\"\" # a remark", "Say \"hi\""),
        ("description: >-\n  Use when: a\n\n  week ends", "Use when: a week ends"),
        ("# a remark\ndescription:Use it\nmetadata:\n\tname: a: b\ntags: a\ntags: b", "Use it"),
        ("description:", "Do it."),
    ] {
        let skill = skill(&format!("<!-- MIT -->\n---\nname: 2024\n{header}\n---\nDo it.")).unwrap();
        assert_eq!([&*skill.slug, &*skill.summary, &*skill.instructions], ["2024", summary, "Do it."]);
    }
    for tools in
        ["Bash(cat a/b c/d e), Read, builtin/x", "[Read, \"builtin/x\"]", "\n- Bash(ls: *)\n- builtin/x"]
    {
        assert_eq!(skill(&format!("---\nallowed-tools: {tools}\n---\nDo it.")).unwrap().tools, ["builtin/x"]);
    }
    assert!(skill("---\nname: one\nName: two\n---\nDo it.").err().unwrap().contains("`name` twice"));
}
