use serde_json::json;

use crate::support::{Rig, assert_failed, assert_has, assert_refused, eventually, with};

on_one_backend!(
    a_frame_of_another_site_is_read_used_and_governed,
    a_frame_of_another_site_has_a_process_of_its_own_and_hangs_alone,
    closed_shadow_roots_and_slots_are_read_and_used
);

async fn a_frame_of_another_site_is_read_used_and_governed(rig: &mut Rig) {
    // Another site to Chromium, so its frame is in another process.
    let (outer, other) = (rig.web.address.to_string(), format!("localhost:{}", rig.web.address.port()));
    rig.settings.allow_private_hosts.push(other.parse().unwrap());
    rig.restart().await;
    let inner = rig.web.page(
        r#"<form method=post action=/in id=f><input name=note aria-label=Note><button>Send</button></form>
        <button onclick="fetch('/in', { method: 'PUT' })">Next</button>
        <iframe title=Deep style="margin: 300px 30px" srcdoc="<button onclick=&quot;this.after('Pressed')&quot;>Show</button>"></iframe>"#,
    );
    rig.open(&format!(
            r#"<button onclick="cover.hidden = !cover.hidden">Menu</button><div style="position: relative; margin-top: 2000px">
            <iframe title=Widget width=500 src="{}"></iframe><p id=cover hidden style="position: absolute; inset: -20px">Cover</div>"#,
            inner.replace(&outer, &other)
        ))
        .await;
    let expected = [
        r#"button "Menu" [ref=e1]"#,
        r#"iframe "Widget""#,
        r#"  textbox "Note" [ref=e100001]"#,
        r#"  button "Send" [ref=e100002]"#,
        r#"  button "Next" [ref=e100003]"#,
        r#"  iframe "Deep""#,
        r#"    button "Show" [ref=e200001]"#,
    ];
    rig.run("wait", json!({ "text": "Show", "seconds": 60 })).await;
    let page = rig.snapshot().await;
    assert_eq!(page.lines(), expected);
    assert_has(&rig.pass("click", page.at("Show")).await, "+     Pressed");
    rig.run("click", page.at("Menu")).await;
    assert_failed(rig.result("click", page.at("Show")).await, "covered by another: \"Cover\"");
    rig.run("click", page.at("Menu")).await;
    rig.stopped("click", page.at("Next")).await;

    let typing = with(page.at("Note"), json!({ "text": "hello" }));
    for host in [&outer, &other] {
        let rule = format!(r#"intent == "type" && page.host == "{host}""#);
        rig.deny(&rule).await;
        assert_refused(rig.result("type", typing.clone()).await, &rule);
    }
    rig.deny("false").await;
    rig.run("type", typing).await;
    let card = rig.card("key", json!({ "key": "Enter" })).await;
    assert_eq!(card.action.page.as_ref().unwrap().host, other);
    assert_has(&rig.allow(&card).await.text, "Pressed the key.");
    assert_eq!(rig.web.received(), ["POST /in note=hello"]);
    assert_failed(rig.result("click", page.at("Next")).await, "stale");
}

async fn a_frame_of_another_site_has_a_process_of_its_own_and_hangs_alone(rig: &mut Rig) {
    let (outer, other) = (rig.web.address.to_string(), format!("localhost:{}", rig.web.address.port()));
    rig.settings.allow_private_hosts.push(other.parse().unwrap());
    rig.restart().await;
    let hanging = rig.web.page(
        "<script>for (const path of ['/began', '/held']) {
            const request = new XMLHttpRequest(); request.open('GET', path, false); request.send();
        }</script>",
    );
    let page =
        format!(r#"Before <iframe title=Ad src="{}"></iframe> After"#, hanging.replace(&outer, &other));
    rig.run("navigate", json!({ "url": rig.web.page(&page) })).await;
    eventually("the frame hangs", async || rig.web.received() == ["/began"]).await;
    let expected = ["Before", r#"iframe "Ad""#, "[A frame here could not be read.]", "After"];
    assert_eq!(rig.snapshot().await.lines(), expected);
}

async fn closed_shadow_roots_and_slots_are_read_and_used(rig: &mut Rig) {
    let page = rig
        .open(
            r#"<x-box>Show all</x-box><script>customElements.define("x-box", class extends HTMLElement {
              constructor() {
                super();
                this.attachShadow({ mode: "closed" }).innerHTML =
                  `<label>Word <input></label><button onclick="this.after('Shown')"><slot></slot></button>`;
              }
            })</script>"#,
        )
        .await;
    assert_eq!(page.lines(), [r#"textbox "Word" [ref=e1]"#, r#"button "Show all" [ref=e2]"#]);
    rig.run("type", with(page.at("Word"), json!({ "text": "a" }))).await;
    assert_has(&rig.run("key", json!({ "key": "b" })).await, r#"value="ab""#);
    assert_has(&rig.pass("click", page.at("Show all")).await, "+ Shown");
}
