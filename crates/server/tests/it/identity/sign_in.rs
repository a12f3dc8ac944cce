//! Who is let in, as whom, and with which groups.

use openduet_core::Role;
use openduet_server::accounts::{self, NewAccount};
use openduet_tenant::{Bot, Channel};
use serde_json::{Value, json};

use super::browser::Browser;
use super::{COMPANY, Company, SECRET, account, allow, with};
use crate::app::{PASSWORD, TestApp};

const LINKS: &str = "/api/me/providers";

async fn with_password(app: &TestApp, email: &str, role: Role, at_provider: Value) -> Browser {
    let new =
        NewAccount { email: email.into(), name: "A".into(), password: PASSWORD.into(), role, timezone: None };
    accounts::add_person(&app.state.store, new, None).await.unwrap();
    let mut browser = Browser::new(app, at_provider);
    browser.post("/api/session", json!({"email": email, "password": PASSWORD})).await.json(200);
    browser
}

#[tokio::test]
async fn an_admin_sets_a_provider_up_and_is_told_what_to_put_right() {
    let (app, company) = tokio::join!(TestApp::start(), Company::start());
    let mut ada =
        with_password(&app, "ada@example.org", Role::Admin, account("kim", "kim@example.org")).await;
    let admin = ada.client();
    for (change, fix) in [
        (json!({"issuer": "example.org"}), "http or https address"),
        (json!({"issuer": "http://idp.invalid"}), "Only localhost may use http"),
        (json!({"issuer": format!("{}/realms/x", company.issuer())}), "Check the issuer, with its path"),
        (json!({"clientSecret": "********"}), "Copy both again"),
        (json!({"clientSecret": ""}), "Enter the client secret"),
        (json!({"name": " "}), "1 to 40"),
    ] {
        admin.put(COMPANY, with(company.setup(), change)).await.assert_problem(422, fix);
    }
    for (metadata, fix) in [
        (json!({"issuer": "https://accounts.invalid"}), "says that its issuer is"),
        (json!({"token_endpoint": "http://idp.invalid/token"}), "not https"),
    ] {
        company.set_faults(json!({"metadata": metadata})).await;
        admin.put(COMPANY, company.setup()).await.assert_problem(422, fix);
    }
    company.set_faults(json!({"busy": true})).await;
    admin.put(COMPANY, company.setup()).await.assert_problem(422, "answered 503");
    company.set_faults(json!({})).await;
    assert!(app.stranger.get("/api/auth/providers").await.each("id").is_empty());
    let pasted = json!({"issuer": format!(" {}/.well-known/openid-configuration", company.issuer())});
    admin.put(COMPANY, with(company.setup(), pasted)).await.json(204);

    // What is read can be saved again with one field changed, and the secret survives.
    let shown = admin.get("/api/admin/sign-in").await;
    assert!(!shown.text.contains(SECRET));
    let read = shown.json(200)["providers"][0].clone();
    admin.put(COMPANY, with(read.clone(), json!({"name": "Acme"}))).await.json(204);
    let moved = with(read, json!({"issuer": format!("{}/other", company.issuer())}));
    admin.put(COMPANY, moved).await.assert_problem(422, "Enter the client secret");
    assert_eq!(app.stranger.get("/api/auth/providers").await.each("name"), ["Acme"]);

    for (domains, passed, words) in
        [(&[][..], false, "allow their domain"), (&["@Example.org"][..], true, "new account")]
    {
        allow(&admin, domains).await;
        assert_eq!(ada.visit(&format!("{COMPANY}/test"), json!({})).await, "/admin/sign-in");
        let test = admin.get("/api/admin/sign-in").await.json(200)["providers"][0]["lastTest"].clone();
        assert!(test["passed"] == passed && test["outcome"].as_str().unwrap().contains(words), "{test}");
    }
    assert_eq!(admin.get("/api/admin/people").await.each("email"), ["ada@example.org"]);
    assert!(!admin.get("/api/admin/audit-events").await.text.contains(SECRET));
    let domains = admin.put("/api/admin/sign-in/domains", json!({"domains": ["*"]})).await;
    domains.assert_problem(422, "not a domain");
}

#[tokio::test]
async fn an_address_opens_only_an_account_that_nobody_uses_yet() {
    let first_admins = vec!["Boss@Other.example".parse().unwrap()];
    let (app, company) = tokio::join!(
        TestApp::start_with(|settings| settings.sso.first_admins = first_admins),
        Company::start()
    );
    let (sam, admin) = app.admin().await;
    admin.put(COMPANY, company.setup()).await.json(204);
    let enter = async |account: Value| {
        let mut browser = Browser::new(&app, account);
        (browser.sign_in("company").await, browser.person().await)
    };
    let refusal = async |account: Value| {
        let (screen, person) = enter(account).await;
        assert_eq!(person, Value::Null, "{screen}");
        screen.strip_prefix("/sign?error=").unwrap().to_owned()
    };

    assert_eq!(refusal(account("kim", "kim@example.org")).await, "not_invited");
    assert_eq!(refusal(Value::Null).await, "denied");
    for verified in [json!(false), Value::Null] {
        let unverified = with(account("x", "admin@example.org"), json!({"email_verified": verified}));
        assert_eq!(refusal(unverified).await, "unverified");
    }
    // Invited under one spelling, and known to the provider by another.
    let (screen, person) = enter(account("sam", "Admin@Example.org")).await;
    assert_eq!((screen.as_str(), &person["id"], &person["role"]), ("/", &json!(sam.id), &json!("admin")));
    assert_eq!(refusal(account("successor", "admin@example.org")).await, "not_linked");
    assert_eq!(enter(account("sam", "renamed@example.org")).await.1["id"], json!(sam.id));

    allow(&admin, &["example.org"]).await;
    for outside in ["kim@sub.example.org", "kim@notexample.org", "kim@example.org.example"] {
        assert_eq!(refusal(account("kim", outside)).await, "domain");
    }
    let kim = enter(account("kim", "kim@example.org")).await.1;
    assert_eq!(kim["role"], "member");
    assert_eq!(enter(account("boss", "boss@other.example")).await.1["role"], "admin");
    let kim: uuid::Uuid = kim["id"].as_str().unwrap().parse().unwrap();
    accounts::set_active(&app.state.store, kim.into(), false, None).await.unwrap();
    assert_eq!(refusal(account("kim", "kim@example.org")).await, "deactivated");

    let at_company = account("ada", "ada@example.org");
    let mut ada = with_password(&app, "ada@example.org", Role::Member, at_company.clone()).await;
    assert_eq!(refusal(at_company.clone()).await, "not_linked");
    ada.post(LINKS, json!({"provider": "company"})).await.assert_problem(422, "not your password");
    let link = json!({"provider": "company", "password": PASSWORD});
    assert_eq!(ada.visit(LINKS, link.clone()).await, "/settings");
    assert_eq!(enter(at_company.clone()).await.1["email"], "ada@example.org");
    let mut ben = with_password(&app, "ben@example.org", Role::Member, at_company.clone()).await;
    assert_eq!(ben.visit(LINKS, link.clone()).await, "/settings?error=already_linked");
    let visit = ben.post(LINKS, link).await.json(200);
    let callback = ben.go_to_provider(visit["url"].as_str().unwrap()).await;
    ben.client().delete("/api/session").await.json(204);
    assert_eq!(ben.finish(&callback).await, "/sign?error=expired");

    let path = |ids: Vec<Value>| format!("{LINKS}/{}", ids[0].as_str().unwrap());
    let (hers, his) =
        (path(ada.client().get(LINKS).await.each("id")), path(admin.get(LINKS).await.each("id")));
    admin.delete(&hers).await.assert_problem(404, "no linked account");
    admin.delete(&his).await.assert_problem(409, "only way");
    ada.client().delete(&hers).await.json(204);
    assert_eq!(refusal(at_company).await, "not_linked");

    allow(&admin, &["other.example"]).await;
    assert_eq!(refusal(account("sam", "sam@other.example")).await, "domain");
}

#[tokio::test]
async fn groups_from_a_claim_govern_channels_bots_and_the_policy() {
    let starting = TestApp::start_with(|settings| {
        let tenant = &mut settings.tenant;
        tenant.agents.push(Bot { id: "payroll".into(), ..tenant.main_bot().clone() });
        let (permitted_agents, allowed_groups) = (vec!["payroll".into()], vec!["Économie".into()]);
        let books =
            Channel { id: "books".into(), permitted_agents, allowed_groups, ..tenant.channels[0].clone() };
        tenant.channels.push(books);
    });
    let (app, company) = tokio::join!(starting, Company::start());
    let (_, admin) = app.admin().await;
    admin.put(COMPANY, company.setup()).await.json(204);
    allow(&admin, &["example.org"]).await;
    let policy =
        json!({"mode": "enforce", "deny": ["'interns' in actor.groups"], "ask": [], "allow": ["true"]});
    admin.put("/api/policy", policy).await.json(200);
    let enter = async |groups: Value| {
        let mut browser =
            Browser::new(&app, with(account("kim", "kim@example.org"), json!({"groups": groups})));
        assert_eq!(browser.sign_in("company?timezone=Asia/Tokyo").await, "/");
        browser
    };

    // A null in the ID token must not hide the groups at the userinfo endpoint, which a rule holds back.
    company.set_faults(json!({"claims": {"groups": null}})).await;
    let browser = enter(json!(["ÉCONOMIE", "Interns"])).await;
    let (kim, person) = (browser.client(), browser.person().await);
    assert_eq!(person["timezone"], "Asia/Tokyo");
    let call = async |bot: &str| kim.post(&format!("/api/bots/{bot}/tools/list_skills"), json!({})).await;
    assert_eq!(kim.get("/api/channels").await.each("id"), ["general", "books"]);
    assert_eq!(kim.get("/api/bots").await.each("id"), ["openduet", "payroll"]);
    assert_eq!(call("openduet").await.json(403)["rule"], "'interns' in actor.groups");

    let groups = format!("/api/admin/people/{}/groups", person["id"].as_str().unwrap());
    admin.put(&groups, json!({"groups": ["Pilot"]})).await.json(200);
    // A sign-in elsewhere changes what this session may do.
    enter(json!("Sales")).await;
    assert_eq!(admin.get(&groups).await.json(200), json!({"byHand": ["pilot"], "fromProviders": ["sales"]}));
    assert_eq!(kim.get("/api/channels").await.each("id"), ["general"]);
    assert_eq!([call("payroll").await.status, call("openduet").await.status], [404, 200]);

    admin.delete(COMPANY).await.json(204);
    assert_eq!(browser.person().await["groups"], json!(["pilot"]));
}

#[tokio::test]
async fn an_invited_person_comes_through_a_provider_and_is_later_erased() {
    let (app, company) = tokio::join!(TestApp::start(), Company::start());
    let (_, admin) = app.admin().await;
    admin.put(COMPANY, company.setup()).await.json(204);
    let invitation = json!({"email": "Kim@example.org", "role": "member"});
    let invited = admin.post("/api/admin/invitations", invitation).await.json(201);
    let path = format!("/api/admin/people/{}", invited["personId"].as_str().unwrap());
    let mut kim = Browser::new(&app, account("kim", "kim@example.org"));
    assert_eq!(kim.sign_in("company").await, "/");
    assert_eq!(kim.person().await["id"], invited["personId"]);

    // The admin has seen the link, so neither it nor a new one may open the account now.
    let (_, token) = invited["link"].as_str().unwrap().split_once('#').unwrap();
    app.stranger.post("/api/password-link", json!({"token": token, "password": PASSWORD})).await.json(404);
    admin.post(&format!("{path}/password-reset"), json!({})).await.assert_problem(409, "has no password");

    admin.put(&format!("{path}/active"), json!({"active": false})).await.json(200);
    assert_eq!(kim.person().await, Value::Null);
    assert_eq!(kim.sign_in("company").await, "/sign?error=deactivated");
    admin.delete(&path).await.json(204);
    assert_eq!(kim.sign_in("company").await, "/sign?error=not_invited");
    allow(&admin, &["example.org"]).await;
    for (subject, address) in [("kim", "renamed@example.org"), ("anew", "Kim@example.org")] {
        assert_eq!(
            Browser::new(&app, account(subject, address)).sign_in("company").await,
            "/sign?error=not_invited"
        );
    }
    assert_eq!(Browser::new(&app, account("lee", "lee@example.org")).sign_in("company").await, "/");
    admin
        .post("/api/admin/invitations", json!({"email": "kim@example.org", "role": "admin"}))
        .await
        .json(201);
    assert_eq!(kim.sign_in("company").await, "/");
    assert_ne!(kim.person().await["id"], invited["personId"]);
    assert_eq!(kim.person().await["role"], "admin");
}
