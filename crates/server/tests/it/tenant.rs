use openduet_tenant::{Bot, Channel};

use crate::app::TestApp;

#[tokio::test]
async fn a_member_is_offered_what_their_groups_admit_and_no_prompts() {
    let app = TestApp::start_with(|settings| {
        let tenant = &mut settings.tenant;
        tenant.agents.push(Bot { id: "payroll".into(), ..tenant.main_bot().clone() });
        let (permitted_agents, allowed_groups) = (vec!["payroll".into()], vec!["finance".into()]);
        tenant.channels.push(Channel {
            id: "books".into(),
            permitted_agents,
            allowed_groups,
            ..tenant.channels[0].clone()
        });
    })
    .await;
    let (_, max) = app.member("max@example.org").await;
    assert_eq!(max.get("/api/bots").await.each("id"), ["openduet"]);
    assert_eq!(max.get("/api/channels").await.each("id"), ["general"]);

    app.database.execute("update people set groups = '{finance}'").await;
    let bots = max.get("/api/bots").await;
    assert_eq!(bots.each("id"), ["openduet", "payroll"]);
    assert!(!bots.text.contains("You are Duet"));
    assert_eq!(max.get("/api/channels").await.each("id"), ["general", "books"]);
    assert_eq!(
        max.get("/api/skills").await.each("slug"),
        ["brief", "reply", "research", "skill-creator", "bot-creator"]
    );
}

#[tokio::test]
async fn the_theme_is_public_so_that_the_sign_in_page_has_it() {
    let app =
        TestApp::start_with(|settings| settings.tenant.theme_css = Some(":root { --radius: 0 }".into()))
            .await;
    let theme = app.stranger.get("/theme.css").await;
    assert_eq!(
        [theme.header("content-type"), &theme.text],
        ["text/css; charset=utf-8", ":root { --radius: 0 }"]
    );
}
