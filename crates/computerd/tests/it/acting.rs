use std::time::Duration;

use serde_json::json;

use crate::support::{Rig, assert_failed, assert_has, eventually, with};

in_one_browser!(
    typing_replaces_what_a_field_holds,
    keys_go_to_the_focused_control,
    an_element_that_cannot_be_used_fails_with_the_reason,
    a_click_that_something_else_would_get_is_stopped,
    a_dialog_never_hangs_an_action,
    an_action_waits_for_what_it_set_off,
    a_page_that_is_parsed_at_once_is_still_given_time_to_load,
    a_navigation_that_loads_no_document_is_not_waited_for,
);

async fn typing_replaces_what_a_field_holds(rig: &mut Rig) {
    let page = rig
        .open(
            r#"<input aria-label=Line value=old><input aria-label=Cleared value=old><textarea aria-label=Area>old</textarea>
            <div contenteditable aria-label=Rich>old</div><input type=date aria-label=Day>
            <input type=number aria-label=Count><input aria-label=Fixed readonly><button>Plain</button>
            <input aria-label=Short maxlength=3>"#,
        )
        .await;
    let typing = |name: &str, text: &str| with(page.at(name), json!({ "text": text }));
    for (name, text) in
        [("Line", "né 東京 🙂"), ("Cleared", ""), ("Area", "a\r\nb"), ("Rich", "new"), ("Day", "2027-01-31")]
    {
        rig.run("type", typing(name, text)).await;
    }
    let expected = [
        r#"textbox "Line" [ref=e1] value="né 東京 🙂""#,
        r#"textbox "Cleared" [ref=e2]"#,
        r#"textbox "Area" [ref=e3] value="a\nb""#,
        r#"textbox "Rich" [ref=e4] value="new""#,
        r#"textbox "Day" [ref=e5] value="2027-01-31""#,
    ];
    assert_eq!(rig.snapshot().await.lines()[..5], expected);

    assert_failed(rig.result("type", typing("Count", "many")).await, "did not take the text");
    assert_failed(rig.result("type", typing("Day", "soon")).await, "not a valid date");
    assert_failed(rig.result("type", typing("Fixed", "x")).await, "read-only");
    assert_failed(rig.result("type", typing("Short", "four")).await, "at most 3 characters");
    assert_failed(rig.result("type", typing("Plain", "x")).await, "takes no text");
    assert_failed(rig.result("type", typing("Line", "a\nb")).await, "holds one line");
}

async fn keys_go_to_the_focused_control(rig: &mut Rig) {
    let page = rig.open("<input aria-label=First value=old><input type=checkbox aria-label=Second>").await;
    rig.run("key", json!({ "key": "Escape" })).await;
    rig.run("key", with(page.at("First"), json!({ "key": "ctrl+a" }))).await;
    for key in ["x", "Tab", "Space"] {
        rig.run("key", json!({ "key": key })).await;
    }
    let expected = [r#"textbox "First" [ref=e1] value="x""#, r#"checkbox "Second" [ref=e2] [checked]"#];
    assert_eq!(rig.snapshot().await.lines(), expected);
    assert_failed(rig.result("key", json!({ "key": "Alt+s" })).await, "Give one character or");
}

async fn an_element_that_cannot_be_used_fails_with_the_reason(rig: &mut Rig) {
    let page = rig
        .open(
            r#"<p onclick="fetch('/clicked')"><button id=gone>Gone</button><button id=renamed>Keep</button>
            <button id=off>Off</button><button id=unseen>Unseen</button></p>
            <p style="position: relative" onclick="fetch('/clicked')"><button>Under</button>
            <span style="position: absolute; inset: -5px">We use cookies</span></p>
            <button onclick="gone.remove(); renamed.textContent = 'Discard'; off.disabled = unseen.hidden = true">Change</button>"#,
        )
        .await;
    rig.run("click", page.at("Change")).await;
    let reasons = [
        ("Gone", "stale"),
        ("Keep", "has changed"),
        ("Off", "disabled"),
        ("Unseen", "hidden"),
        ("Under", "covered by another: \"We use cookies\""),
    ];
    for (name, why) in reasons {
        assert_failed(rig.result("click", page.at(name)).await, why);
    }
    assert_failed(rig.result("click", json!({ "ref": "e99", "snapshotId": 1 })).await, "stale");
    assert_failed(rig.result("click", json!({ "ref": "Gone", "snapshotId": 1 })).await, "looks like e12");
    assert_eq!(rig.web.received(), [""; 0]);
}

async fn a_click_that_something_else_would_get_is_stopped(rig: &mut Rig) {
    let page = rig
        .open(
            r#"<form method=post action=/paid><a href=/help onmouseover="pay.hidden = false">Help</a>
            <button id=pay hidden style="position: fixed; inset: 0">Pay</button></form>"#,
        )
        .await;
    assert_failed(rig.result("click", page.at("Help")).await, "the click was stopped");
    assert_eq!(rig.web.received(), [""; 0]);
}

async fn a_dialog_never_hangs_an_action(rig: &mut Rig) {
    let page = rig
        .open(
            r#"<button onclick="alert('Saved')">Alert</button>
            <button onclick="out.textContent = confirm('Sure?')">Ask</button>
            <button onclick="out.textContent = prompt('Name?')">Prompt</button><p id=out></p>
            <script>alert("Welcome"); onbeforeunload = () => "Stay"</script>"#,
        )
        .await;
    assert_has(&rig.run("click", page.at("Alert")).await, "alert dialog was accepted. It said: \"Saved\"");
    assert_failed(rig.result("dialog", json!({ "accept": true })).await, "No dialog is open");

    let open = "A confirm dialog is open; answer it with computer_dialog. It says: \"Sure?\"";
    assert_has(&rig.run("click", page.at("Ask")).await, open);
    assert_has(&rig.snapshot().await.0, open);
    assert_failed(rig.result("click", page.at("Alert")).await, "holds the page up");
    assert_has(&rig.run("dialog", json!({ "accept": false })).await, "+ false");
    rig.run("click", page.at("Prompt")).await;
    assert_has(&rig.run("dialog", json!({ "accept": true, "text": "Ada" })).await, "- false\n+ Ada");

    rig.run("click", page.at("Ask")).await;
    assert_eq!(rig.open("<p>Left</p>").await.lines(), ["Left"]);
}

async fn an_action_waits_for_what_it_set_off(rig: &mut Rig) {
    let script = "fetch('/asked'); fetch('/held').then(() => location = '/site/delivery')";
    let page = rig.open(&format!(r#"<button onclick="{script}">Next</button>"#)).await;
    let answering = async {
        eventually("the page has asked", async || !rig.web.received().is_empty()).await;
        rig.web.release.notify_one();
    };
    let (clicked, ()) = tokio::join!(rig.run("click", page.at("Next")), answering);
    assert_has(&clicked, "title: Delivery details");

    let forwarding = rig.web.page("<meta http-equiv=refresh content='0;/site/delivery'>");
    assert_has(&rig.run("navigate", json!({ "url": forwarding })).await, "title: Delivery details");
}

async fn a_page_that_is_parsed_at_once_is_still_given_time_to_load(rig: &mut Rig) {
    // The busy script keeps ours out of the page until it is parsed.
    let url = rig.web.page(
        "<body onload=\"document.title = 'Loaded'\"><img src=/held>
        <script>for (const end = Date.now() + 200; Date.now() < end; ); new Image().src = '/parsed'</script>",
    );
    let answering = async {
        eventually("the page is parsed", async || !rig.web.received().is_empty()).await;
        tokio::time::sleep(Duration::from_millis(200)).await;
        rig.web.release.notify_one();
    };
    let (opened, ()) = tokio::join!(rig.run("navigate", json!({ "url": url })), answering);
    assert_has(&opened, "title: Loaded");

    let endless = rig.open("<img src=/held><button onclick=\"this.after('Done')\">Go</button>").await;
    assert_has(&rig.run("click", endless.at("Go")).await, "Done");
}

async fn a_navigation_that_loads_no_document_is_not_waited_for(rig: &mut Rig) {
    let url = rig.web.page(
        r##"<a href="#part">Part</a> <button onclick="history.pushState(0, '', '/moved')">Route</button>
        <a href=/file download=notes.txt>File</a> <a href=/never id=caught>Caught</a>
        <button onclick="requestAnimationFrame(() => this.after('Drawn late'))">Late</button>
        <script>navigation.addEventListener("navigate", (event) => event.sourceElement === caught && event.preventDefault())</script>"##,
    );
    let page = rig.visit(&url).await;
    assert_has(&rig.run("click", page.at("Part")).await, &format!("url: {url}#part"));
    let within = rig.run("navigate", json!({ "url": format!("{url}#other") })).await;
    assert_eq!(within, format!("Opened the page.\nurl: {url}#other\ntitle: Test"));
    let routed = rig.run("click", page.at("Route")).await;
    assert_eq!(routed, format!("Clicked.\nurl: {}\ntitle: Test", rig.web.url("/moved")));
    assert_eq!(rig.run("click", page.at("Caught")).await, "Clicked. Nothing in the page changed.");
    assert_has(&rig.run("click", page.at("Late")).await, "Drawn late");
    assert_has(&rig.run("click", page.at("File")).await, "Downloaded \"downloads/notes.txt\"");
}
