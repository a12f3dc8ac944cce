use chrono::TimeDelta;
use futures::future::join_all;
use serde_json::{Value, json};

use super::{SAM, add_sam, set_role, sign_in};
use crate::app::{PASSWORD, TestApp};
use crate::client::Reply;

async fn choose(app: &TestApp, link: &Value, password: &str) -> Reply {
    let (_, token) = link["link"].as_str().unwrap().split_once("/password#").unwrap();
    app.stranger.post("/api/password-link", json!({"token": token, "password": password})).await
}

#[tokio::test]
async fn an_invitation_works_once_and_gives_its_role_whatever_the_case_of_the_address() {
    let app = TestApp::start().await;
    let (ada, admin) = app.admin().await;
    let invite = |email| admin.post("/api/admin/invitations", json!({"email": email, "role": "admin"}));
    let first = invite(SAM).await.json(201);
    invite("SAM@example.org").await.assert_problem(409, "already");
    // Someone who may never come cannot be the admin who is left.
    set_role(&admin, &ada, "member").await.assert_problem(409, "last admin");
    app.advance(TimeDelta::days(8));
    choose(&app, &first, PASSWORD).await.assert_problem(404, "expired");

    let renew = format!("/api/admin/people/{}/password-reset", first["personId"].as_str().unwrap());
    let second = admin.post(&renew, json!({})).await.json(200);
    choose(&app, &second, "short").await.assert_problem(422, "8 to 256");
    let replies = join_all([choose(&app, &second, PASSWORD), choose(&app, &second, PASSWORD)]).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 204).count(), 1);

    let session = sign_in(&app.stranger, "Sam@Example.org", PASSWORD).await.json(200);
    assert_eq!([&session["person"]["id"], &session["person"]["role"]], [&first["personId"], &json!("admin")]);
    assert_eq!(admin.get("/api/admin/people").await.each("invited"), [false, false]);
}

#[tokio::test]
async fn a_reset_ends_every_credential_and_its_owner_sees_who_made_it() {
    let app = TestApp::start().await;
    let ((ada, admin), (max, _)) = (app.admin().await, app.member("max@example.org").await);
    let (sam, browser) = add_sam(&app, &admin).await;
    let token = browser.post("/api/tokens", json!({"name": "Script"})).await.json(201);
    let reset = async |person: &str| admin.post(&format!("{person}/password-reset"), json!({})).await;
    reset(&format!("/api/admin/people/{}", ada.id)).await.assert_problem(409, "your own");
    reset(&format!("/api/admin/people/{}", max.id)).await.assert_problem(409, "has no password");

    let id = sam.rsplit('/').next().unwrap();
    app.database
        .execute(&format!(
            "insert into identities values ('{id}', 'issuer', 'eve', '{id}', 'oidc', 'eve', '{{}}');
             insert into chat_apps (app, space, settings) values ('slack', 'T1', '{{}}');
             insert into chat_users (id, app, user_id, address, seen_at, person_id)
             values ('{id}', 'slack', 'U1', '{{}}', now(), '{id}')"
        ))
        .await;
    let (replaced, link) = (reset(&sam).await.json(200), reset(&sam).await.json(200));
    browser.get("/api/threads").await.json(401);
    app.stranger.with_token(token["token"].as_str().unwrap()).get("/api/threads").await.json(401);
    sign_in(&app.stranger, SAM, PASSWORD).await.json(401);
    assert_eq!(
        app.database.texts("select subject from identities union select user_id from chat_users").await,
        [""; 0]
    );
    choose(&app, &replaced, "a new password").await.json(404);
    choose(&app, &link, "a new password").await.json(204);

    let browser = app.stranger.with_cookie_of(&sign_in(&app.stranger, SAM, "a new password").await);
    assert_eq!(browser.get("/api/inbox").await.json(200)["notices"][0]["title"], "Your password was reset");
    assert_eq!(browser.get("/api/me/security").await.json(200)["resets"][1]["by"], "admin@example.org");
    let audited = admin.get("/api/admin/audit-events?eventType=person.password_reset").await;
    assert_eq!(audited.each("actorEmail"), ["admin@example.org"; 2]);
    assert!(!audited.text.contains(link["link"].as_str().unwrap().split_once('#').unwrap().1));
}

#[tokio::test]
async fn a_token_that_expires_cannot_get_itself_a_way_in_that_does_not() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    let (sam, _) = add_sam(&app, &admin).await;
    let token = admin
        .post("/api/tokens", json!({"name": "Script", "scope": "full", "expiresInDays": 1}))
        .await
        .json(201);
    let script = app.stranger.with_token(token["token"].as_str().unwrap());
    let eve = json!({"email": "eve@example.org", "name": "Eve", "password": PASSWORD, "role": "member"});
    let invite =
        |role| script.post("/api/admin/invitations", json!({"email": "eve@example.org", "role": role}));
    for reply in [
        script.post("/api/admin/people", eve).await,
        invite("member").await,
        script.put(&format!("{sam}/active"), json!({"active": true})).await,
        script.put("/api/admin/sign-in/domains", json!({"domains": ["example.org"]})).await,
        script.patch(&sam, json!({"role": "admin"})).await,
        script.post(&format!("{sam}/password-reset"), json!({})).await,
        script.post("/api/chat-apps/codes", json!({"token": "any"})).await,
    ] {
        reply.assert_problem(403, "--scope full --no-expiry");
    }
    script.put(&format!("{sam}/active"), json!({"active": false})).await.json(200);
}
