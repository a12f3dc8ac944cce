use openduet_computer::PersonInput;
use openduet_core::{CardKind, ToolStatus};
use serde_json::{Value, json};

use crate::support::person::{click, key, keys};
use crate::support::{Rig, Snapshot, assert_failed, assert_has, assert_refused, with};

in_one_browser!(
    a_secret_from_the_masked_box_reaches_the_site_and_nothing_else,
    what_a_person_types_at_the_wheel_is_hidden_even_once_shown,
    pictures_do_not_differ_by_the_secret,
    a_secret_cannot_be_read_in_parts_or_copied_out,
);
on_one_backend!(a_saved_login_is_filled_on_its_own_origin_alone);

/// Shows its password, and repeats it in its text, its title, a field, a button and its form's address.
const LEAKY: &str = r#"<style>body{margin:0} *{caret-color:transparent;outline:0;font:16px monospace}
    input,button{display:block;box-sizing:border-box;width:400px;height:40px}</style>
    <form id=f method=post>
    <input id=p name=p type=password aria-label=Password>
    <button type=button aria-expanded=false onclick="show()">Show password</button>
    <input id=c name=c aria-label=Copy><button>Sign in</button></form><p id=t></p><button id=b>…</button>
    <script>function show() {
        p.type = "text";
        t.innerHTML = `It is <b>${p.value.slice(0, 3)}</b>${p.value.slice(3)}.`;
        document.title = c.value = b.textContent = p.value;
        f.action = "/in?p=" + encodeURIComponent(p.value);
    }</script>"#;

async fn ask_for(rig: &Rig, page: &Snapshot, field: &str, secret: &str) {
    let card = rig.card("request_secret", with(page.at(field), json!({ "label": "Your password" }))).await;
    assert_eq!(card.kind, CardKind::Secret);
    let result = rig.supply(&card, secret).await;
    assert_eq!(result.status, ToolStatus::Done, "{}", result.text);
}

/// Uses each way of looking, and sends the form. `telltale` is a part of the secret that no encoding changes.
async fn assert_kept(rig: &Rig, telltale: &str) {
    assert_has(&rig.text().await, "It is ••••••.");
    let page = rig.snapshot().await;
    assert_has(&page.0, r#""Password" [ref=e1] [filled]"#);
    rig.run("tabs", json!({})).await;
    let card = rig.card("click", page.at("Sign in")).await;
    assert!(card.picture.is_some());
    assert_eq!(rig.allow(&card).await.status, ToolStatus::Done);
    assert_has(&rig.web.received().concat(), telltale);
    assert!(!rig.stored().await.contains(telltale));
}

async fn a_secret_from_the_masked_box_reaches_the_site_and_nothing_else(rig: &mut Rig) {
    let page = rig.open(LEAKY).await;
    ask_for(rig, &page, "Password", r#"a"é heliotrope/9"#).await;
    rig.run("click", page.at("Show password")).await;
    assert_kept(rig, "heliotrope").await;
    assert_eq!(
        rig.audited("computer.secret").await,
        ["computer.secret_requested", "computer.secret_supplied"]
    );
}

async fn what_a_person_types_at_the_wheel_is_hidden_even_once_shown(rig: &mut Rig) {
    rig.open(LEAKY).await;
    rig.wheel().take().await.unwrap();
    let pasted = vec![PersonInput::Text { text: "gold 7".to_owned() }];
    rig.drive([click(20., 60.), click(20., 20.), keys("mari"), pasted, click(20., 60.)]).await;
    rig.wheel().hand_back().await.unwrap();
    assert_kept(rig, "marigold").await;

    // Handed back with no key or click after the typing.
    rig.open(r#"<input aria-label=Name autofocus><input aria-label=CVC><input aria-label=Code autocomplete=one-time-code>"#).await;
    rig.wheel().take().await.unwrap();
    rig.drive([click(20., 20.), keys("Ada L"), key("Tab"), keys("737"), key("Tab"), keys("905114")]).await;
    rig.wheel().hand_back().await.unwrap();
    let page = rig.snapshot().await.0;
    for line in [r#"value="Ada L""#, r#""CVC" [ref=e2] [filled]"#, r#""Code" [ref=e3] [filled]"#] {
        assert_has(&page, line);
    }
}

async fn pictures_do_not_differ_by_the_secret(rig: &mut Rig) {
    let framed = format!("<iframe width=600 height=400 src={}></iframe>", rig.web.page(LEAKY));
    let mut pictures = Vec::new();
    for (is_secret, text) in
        [(true, "first-WWW-1"), (true, "other-iii-2"), (false, "plain-ooo-3"), (false, "plain-xxx-4")]
    {
        let page = rig.open(&framed).await;
        if is_secret {
            ask_for(rig, &page, "Password", text).await;
        } else {
            rig.run("type", with(page.at("Password"), json!({ "text": text }))).await;
        }
        rig.run("click", page.at("Show password")).await;
        rig.run("hover", page.at("Copy")).await;
        pictures.push(rig.screenshot().await);
    }
    assert!(pictures[0] == pictures[1], "a picture shows the secret");
    assert!(pictures[2] != pictures[3], "the page's other text is not pictured");
}

async fn a_secret_cannot_be_read_in_parts_or_copied_out(rig: &mut Rig) {
    let page = rig
        .open(&format!(
            "{LEAKY}<input aria-label=Elsewhere oninput=\"document.body.append('Got ' + value.length)\">"
        ))
        .await;
    ask_for(rig, &page, "Password", "larkspur-quince").await;
    rig.run("click", page.at("Show password")).await;
    let whole = rig.text().await;
    let offset = whole.split_once("\n\n").unwrap().1.split_once("It is ").unwrap().0.chars().count() + 9;
    assert!(!rig.run("read", json!({ "offset": offset })).await.contains("quince"));
    assert!(!rig.run("snapshot", json!({ "find": "lark" })).await.contains("It is"));
    assert_failed(rig.result("wait", json!({ "text": "It is l", "seconds": 1 })).await, "not on the page");

    let press =
        async |field: &str, key: &str| rig.run("key", with(page.at(field), json!({ "key": key }))).await;
    press("Password", "End").await;
    press("Password", "Backspace").await;
    press("Password", "Control+a").await;
    press("Password", "Control+c").await;
    press("Elsewhere", "Control+v").await;
    assert_has(&rig.text().await, "Got 0");
    assert!(!rig.stored().await.contains("larkspur"));
}

async fn a_saved_login_is_filled_on_its_own_origin_alone(rig: &mut Rig) {
    let other = rig.allow_other_site().await;
    rig.save_login(&rig.web.url("/any/page"), "ada", "an old one").await;
    rig.save_login(&rig.web.url(""), "ada", "tamarind-55").await;
    let own = rig.web.page(
        r#"<form><input name=u aria-label=User><input name=p type=password aria-label=Password>
        <input aria-label=Comment><button formaction=/in>Sign in</button></form>"#,
    );
    let elsewhere = |url: &str| url.replace(&rig.web.address.to_string(), &other);
    let login = |page: &Snapshot, password: &str| -> Value {
        let refs = json!({ "usernameRef": page.at("User")["ref"], "passwordRef": page.at(password)["ref"] });
        with(page.at("User"), refs)
    };

    let framing = |url: &str| rig.web.page(&format!("<iframe src={url}></iframe>"));
    for url in [elsewhere(&own), framing(&elsewhere(&own))] {
        assert_refused(
            rig.result("use_login", login(&rig.visit(&url).await, "Password")).await,
            "saved-login",
        );
    }
    let sandboxed = rig.open(&format!("<iframe sandbox src={own}></iframe>")).await;
    assert_failed(rig.result("use_login", login(&sandboxed, "Password")).await, "belongs to no site");
    assert_refused(rig.result("use_login", login(&rig.visit(&own).await, "Comment")).await, "saved-login");

    for url in [own.clone(), elsewhere(&framing(&own))] {
        let page = rig.visit(&url).await;
        rig.run("use_login", login(&page, "Password")).await;
        rig.run("click", page.at("Sign in")).await;
    }
    assert_eq!(rig.web.received(), ["/in?u=ada&p=tamarind-55"; 2]);
    assert!(!rig.stored().await.contains("tamarind"));

    rig.become_another_person().await;
    assert_refused(rig.result("use_login", login(&rig.visit(&own).await, "Password")).await, "saved-login");
}
