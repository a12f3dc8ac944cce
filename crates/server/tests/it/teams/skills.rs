use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use zip::write::SimpleFileOptions;

use super::*;

const SKILL: &str = "---\nname: Weekly Report\ndescription: Use when: a week ends, for team #2\nargument-hint: [week] [team]\n\
    allowed-tools: Bash(ls bin/*), builtin/add_tasks\nmetadata:\n  version: 1.0\n---\n\n# The week\n\nCharge ${RATE}.\n\n---\nSee references/style.md.\n";

fn files(files: &[(&str, &[u8])]) -> Value {
    let files =
        files.iter().map(|(path, bytes)| json!({"path": path, "base64": BASE64_STANDARD.encode(bytes)}));
    json!({ "files": files.collect::<Vec<_>>() })
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_skill_brings_its_tools_at_the_end_of_the_list_and_grants_none() {
    let app = start(|_| ()).await;
    let (admin, ada) = (app.admin().await.1, app.member("ada@example.org").await);
    let tools = ["builtin/add_tasks", "builtin/ask_person"];
    let skill = json!({"slug": "triage", "title": "Triage", "summary": "Sorts chores.", "instructions": "Sort them.", "tools": tools});
    ada.1.post("/api/skills?team=true", skill.clone()).await.assert_problem(403, "admin");
    admin.post("/api/skills?team=true", skill.clone()).await.json(200);
    ada.1.post("/api/skills?replace=true", skill).await.assert_problem(422, "another name");
    ada.1.delete("/api/skills/triage").await.assert_problem(403, "team's");
    admin
        .put("/api/admin/bots/openduet/grants", json!({"toolRef": tools[1], "granted": false}))
        .await
        .json(200);

    for text in ["Hello", "/Triage now", "Thanks", r#"[["use_skill", {"slug": "skill-creator"}]]"#] {
        say(&app, &ada, "openduet", "main", text).await;
    }
    let asked = app.model.requests();
    let plain = &asked[0].tools;
    assert!(plain.len() > 12 && asked[0].body["tools"].to_string().contains("triage: Sorts chores."));
    assert!(
        ["add_tasks", "save_skill", "save_bot", "message_bot"]
            .iter()
            .all(|name| !plain.contains(&name.to_string()))
    );
    assert!(asked[1].last_user_text().contains("Sort them."));
    assert_eq!(asked[1].tools[plain.len()..], ["add_tasks"]);
    assert_eq!(
        asked[4].tools[plain.len() + 1..],
        ["delete_skill", "list_skill_tools", "list_skills", "read_skill", "save_skill"]
    );
    for pair in asked.windows(2) {
        let [before, after] = [0, 1].map(|at| pair[at].body["tools"].as_array().unwrap());
        assert!(after.starts_with(before) && pair[0].system == pair[1].system);
    }

    let listed = call(&ada.1, "openduet", "list_skill_tools", json!({})).await.text;
    assert!(listed.contains(tools[0]) && !listed.contains(tools[1]));
    let own = json!({"slug": "mine", "title": "Mine", "summary": "S", "instructions": "Hers alone."});
    allow(&ada.1, call(&ada.1, "openduet", "save_skill", own).await).await;
    assert_eq!(ada.1.get("/api/skills/mine").await.json(200)["scope"], "personal");
    admin.get("/api/skills/mine").await.assert_problem(404, "no skill");

    // Without the means to ask for a tool, the model is told of them all.
    admin
        .put("/api/admin/bots/openduet/grants", json!({"toolRef": "builtin/use_skill", "granted": false}))
        .await
        .json(200);
    say(&app, &ada, "openduet", "other", "Hello").await;
    assert!(app.model.requests().pop().unwrap().tools.contains(&"add_tasks".to_owned()));
}

#[tokio::test]
async fn a_skill_folder_imports_the_same_however_it_was_saved() {
    let app = start(|_| ()).await;
    let ada = app.member("ada@example.org").await;
    let import = async |body| ada.1.post("/api/skill-imports?replace=true", body).await;
    let windows = format!("\u{feff}{}", SKILL.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder: [(&str, &[u8]); 5] = [
        (".agents/skills/report/Skill.MD", SKILL.as_bytes()),
        (".agents/skills/report/references/style.md", b"Be brief.\r\n"),
        (".agents/skills/report/logo.png", b"\x89PNG\0"),
        (".agents/skills/report/.DS_Store", b"\0"),
        ("__MACOSX/report/SKILL.md", b"\0"),
    ];
    for saved in [
        files(&[("SKILL (1).md", SKILL.as_bytes())]),
        files(&[("report\\SKILL.md", windows.as_bytes())]),
        files(&[("skill.md", &utf16)]),
        files(&[("report.skill", &zipped(&folder))]),
        files(&folder),
    ] {
        assert_eq!(import(saved).await.each("slug"), ["weekly-report"]);
        let skill = ada.1.get("/api/skills/weekly-report").await.json(200);
        assert_eq!(
            json!([skill["title"], skill["summary"], skill["tools"], skill["instructions"]]),
            json!([
                "The week",
                "Use when: a week ends, for team #2",
                ["builtin/add_tasks"],
                "# The week\n\nCharge ${RATE}.\n\n---\nSee references/style.md."
            ])
        );
    }
    assert_eq!(import(files(&folder)).await.each("leftOut"), [json!(["logo.png"])]);
    let read = json!([["use_skill", {"slug": "weekly-report", "file": "./references/style.md"}]]);
    say(&app, &ada, "openduet", "main", read).await;
    assert_eq!(results(&app, &ada.0, "main").await[0].text, "Be brief.\n");
    assert!(is_untrusted(&app, &ada.0, "main").await);

    ada.1.post("/api/skill-imports", files(&folder)).await.assert_problem(409, "/weekly-report already");
    for (bad, cause) in [
        (files(&[("a.md", b"A"), ("b.md", b"B")]), "no SKILL.md"),
        (files(&[("good/SKILL.md", b"Fine."), ("bad/SKILL.md", b"---\nname: bad\nText")]), "no closing line"),
        (files(&[("SKILL.md", b"caf\xe9")]), "UTF-8"),
        (files(&[("a.zip", &zipped(&[("SKILL.md", &vec![b' '; 9 << 20])]))]), "over 8 MiB"),
    ] {
        import(bad).await.assert_problem(422, cause);
    }
    ada.1.get("/api/skills/good").await.assert_problem(404, "no skill");
}
