use base64::prelude::{BASE64_STANDARD, Engine};
use openduet_computer::{CONTROL_RULE, PersonInput, WheelError};
use openduet_core::{Answer, CardKind, ToolStatus};
use serde_json::json;

use crate::support::person::{click, key, keys};
use crate::support::{Rig, assert_has, assert_refused};

in_one_browser!(
    every_action_of_the_bot_is_refused_and_recorded_until_the_wheel_is_back,
    a_persons_enter_submits_a_form_that_the_backstop_would_hold,
    a_person_answers_dialogs_and_follows_a_pop_up,
    a_person_picks_from_a_list_and_drags,
    a_page_is_shown_whole_and_cannot_tell_when_it_is_looked_at,
    bad_input_is_refused_whole,
);
on_one_backend!(a_request_and_the_wheel_outlast_a_restart_and_an_unused_wheel_goes_back);

/// Stacks a page's controls from the top left, each 200 by 40.
const STACKED: &str = "<style>body{margin:0} input,button,select{display:block;box-sizing:border-box;margin:0;width:200px;height:40px}</style>";

async fn every_action_of_the_bot_is_refused_and_recorded_until_the_wheel_is_back(rig: &mut Rig) {
    let page = rig.open("<button>Send</button>").await;
    let waiting = rig.card("click", page.at("Send")).await;
    rig.wheel().take().await.unwrap();
    let calls = [
        ("click", page.at("Send")),
        ("screenshot", json!({})),
        ("request_help", json!({ "reason": "Again" })),
        ("run_command", json!({ "command": "touch by-shell" })),
        ("write_file", json!({ "path": "by-tool", "contents": "" })),
    ];
    for (tool, arguments) in calls {
        assert_refused(rig.result(tool, arguments).await, CONTROL_RULE);
    }
    assert_refused(rig.allow(&waiting).await, CONTROL_RULE);
    let refusals = format!("select event_type from audit_events where rule = '{CONTROL_RULE}'");
    assert_eq!(rig.database.texts(&refusals).await, ["computer.action_refused"; 6]);

    rig.wheel().hand_back().await.unwrap();
    assert!(matches!(rig.wheel().drive(rig.thread, key("a")).await, Err(WheelError::NotDriving)));
    assert!(!rig.run("list_files", json!({})).await.contains("by-"));
    assert_eq!(
        rig.audited("computer.control").await,
        ["computer.control_taken", "computer.control_released"]
    );
}

async fn a_persons_enter_submits_a_form_that_the_backstop_would_hold(rig: &mut Rig) {
    let form = r#"<form method=post onsubmit="action = '/in?' + new URLSearchParams(new FormData(this))">
        <input name=u><input name=p type=password><button>Sign in</button></form>"#;
    let url = rig.web.page(&format!("{STACKED}{form}"));
    rig.wheel().take().await.unwrap();
    rig.drive([vec![PersonInput::Open { url: url.clone() }]]).await;
    rig.screen(|screen| screen.url == url && screen.jpeg.is_some()).await;
    rig.wheel().hand_back().await.unwrap();
    assert_has(&rig.run("wait", json!({ "text": "Sign in" })).await, "The person has used this tab");

    rig.wheel().take().await.unwrap();
    let text = vec![PersonInput::Text { text: "é".to_owned() }];
    rig.drive([
        click(20., 20.),
        keys("Zox"),
        key("Backspace"),
        text,
        key("Tab"),
        keys("open sesame"),
        key("Enter"),
    ])
    .await;
    rig.screen(|screen| screen.url.contains("/in?")).await;
    assert_eq!(rig.web.received(), ["POST /in?u=Zo%C3%A9&p=open+sesame u=Zo%C3%A9&p=open+sesame"]);
    rig.wheel().hand_back().await.unwrap();
    assert_has(&rig.text().await, "&p=••••••");
}

async fn a_person_answers_dialogs_and_follows_a_pop_up(rig: &mut Rig) {
    let script = "alert('First'); location.hash = prompt('Name?')";
    rig.open(&format!(r#"{STACKED}<button onclick="{script}">Ask</button><button onclick="window.open('/new')">Open</button>"#)).await;
    rig.wheel().take().await.unwrap();
    rig.drive([click(20., 20.)]).await;
    for message in ["First", "Name?"] {
        rig.screen(|screen| screen.dialog.as_ref().is_some_and(|dialog| dialog.message == message)).await;
        rig.drive([vec![PersonInput::Answer { accept: true, text: "Kim".to_owned() }]]).await;
    }
    rig.screen(|screen| screen.url.ends_with("#Kim")).await;
    rig.drive([click(20., 60.)]).await;
    rig.screen(|screen| screen.url.ends_with("/new") && screen.jpeg.is_some()).await;
    rig.drive([vec![PersonInput::Back]]).await;
    rig.screen(|screen| screen.url.ends_with("#Kim")).await;
    rig.wheel().hand_back().await.unwrap();
}

async fn a_person_picks_from_a_list_and_drags(rig: &mut Rig) {
    let controls = r#"<input type=range value=0 onchange="location.hash = value">
        <select onchange="location.hash = value"><option>One<option>Two</select><style>option{height:40px;box-sizing:border-box}</style>
        <p id=width></p><script>(onresize = () => width.textContent = `${innerWidth} wide`)()</script>"#;
    rig.open(&format!("{STACKED}{controls}")).await;
    rig.wheel().take().await.unwrap();
    let (down, up) = (click(8., 20.).remove(0), click(250., 20.).remove(1));
    let resize = PersonInput::Resize { width: 390, height: 600 };
    rig.drive([vec![resize, down, PersonInput::Move { x: 250., y: 20., held: true }, up]]).await;
    rig.screen(|screen| screen.url.ends_with("#100")).await;
    rig.drive([click(20., 60.), click(20., 140.)]).await;
    rig.screen(|screen| screen.url.ends_with("#Two")).await;
    rig.wheel().hand_back().await.unwrap();
    rig.run("wait", json!({ "text": "1280 wide" })).await;
}

fn size_of(jpeg: &[u8]) -> (usize, usize) {
    imagesize::blob_size(jpeg).map(|size| (size.width, size.height)).unwrap()
}

async fn a_page_is_shown_whole_and_cannot_tell_when_it_is_looked_at(rig: &mut Rig) {
    rig.open(
        r#"<p id=said style="position: fixed"></p><p style="height: 5000px"></p>
        <button onclick="onresize = () => said.append(' and resized'); requestAnimationFrame(() =>
            said.append(`${innerWidth} by ${innerHeight}, ${document.visibilityState}`))">Show</button>"#,
    )
    .await;
    rig.run("click", rig.snapshot().await.at("Show")).await;
    rig.run("wait", json!({ "text": "1280 by 900, visible" })).await;
    let unwatched = rig.screenshot().await;
    assert_eq!(size_of(&hex::decode(&unwatched).unwrap()), (1280, 900));

    let shown = rig.screen(|screen| screen.jpeg.is_some()).await.jpeg.unwrap();
    assert_eq!(size_of(&BASE64_STANDARD.decode(shown).unwrap()), (1280, 900));
    assert!(rig.screenshot().await == unwatched, "a page looks the same whether or not it is watched");
    assert_eq!(rig.snapshot().await.lines()[0], "1280 by 900, visible");

    rig.wheel().take().await.unwrap();
    for (width, height) in [(390, 600), (2560, 200), (2560, 2560)] {
        rig.drive([vec![PersonInput::Resize { width, height }]]).await;
        let fits =
            |jpeg| size_of(&BASE64_STANDARD.decode(jpeg).unwrap()) == (width as usize, height as usize);
        rig.screen(|screen| screen.jpeg.clone().is_some_and(fits)).await;
    }
    rig.wheel().hand_back().await.unwrap();
}

async fn bad_input_is_refused_whole(rig: &mut Rig) {
    rig.open("<input autofocus aria-label=Name>").await;
    rig.wheel().take().await.unwrap();
    let bad = [
        vec![PersonInput::Open { url: "about:blank".to_owned() }],
        vec![PersonInput::Resize { width: 100_000, height: 600 }],
        vec![PersonInput::Text { text: "x".repeat(50_001) }],
        keys(&"x".repeat(200)),
    ];
    for inputs in bad {
        let refused = rig.wheel().drive(rig.thread, [key("x"), inputs].concat()).await;
        assert!(matches!(refused, Err(WheelError::Invalid(_))), "{refused:?}");
    }
    assert!(matches!(rig.wheel().drive("another", key("x")).await, Err(WheelError::NoPage)));
    rig.wheel().hand_back().await.unwrap();
    assert!(!rig.snapshot().await.0.contains("value="));
}

async fn a_request_and_the_wheel_outlast_a_restart_and_an_unused_wheel_goes_back(rig: &mut Rig) {
    let page = rig.open("<input aria-label=Code>").await;
    let sign_in = rig.card("request_sign_in", json!({ "site": "The bank" })).await;
    assert_eq!(
        (sign_in.kind, &sign_in.action.summary),
        (CardKind::SignIn, &format!("Sign in on {}", rig.web.address))
    );
    let help = rig.card("request_help", json!({ "reason": "A puzzle" })).await;
    let secret =
        rig.card("request_secret", crate::support::with(page.at("Code"), json!({ "label": "Code" }))).await;
    rig.wheel().take().await.unwrap();

    rig.restart().await;
    assert_refused(rig.result("snapshot", json!({})).await, CONTROL_RULE);
    assert_eq!(rig.answer(&help, Answer::Deny).await.status, ToolStatus::Refused);
    assert_has(&rig.answer(&sign_in, Answer::Handled).await.text, "they have signed in");
    assert!(!rig.wheel().is_taken().await.unwrap());
    assert_eq!(rig.audited("computer.help").await, ["computer.help_requested", "computer.help_cancelled"]);
    assert_eq!(
        rig.audited("computer.sign_in").await,
        ["computer.sign_in_requested", "computer.sign_in_completed"]
    );

    // The new browser gives the card's ref and snapshot to another field.
    assert_eq!(rig.open("<input aria-label=Comment>").await.at("Comment"), page.at("Code"));
    assert_has(&rig.supply(&secret, "482913").await.text, "no longer the field on the card");

    rig.wheel().take().await.unwrap();
    rig.database.texts("update computer_control set expires_at = now() returning bot_id").await;
    assert!(matches!(rig.wheel().drive(rig.thread, key("a")).await, Err(WheelError::NotDriving)));
    rig.snapshot().await;
    assert_eq!(rig.audited("computer.control_released").await.len(), 2);
}
