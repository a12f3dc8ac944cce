use std::ops::Range;

use serde_json::json;

use crate::support::{Rig, assert_failed, assert_has, assert_refused, eventually, with};

in_both_browsers!(
    a_frame_of_another_site_is_read_used_and_governed,
    a_frame_of_another_site_has_a_process_of_its_own_and_hangs_alone,
    a_frame_of_another_site_animates_and_takes_a_drop,
);
on_one_backend!(
    frames_from_too_many_hosts_are_left_out_or_close_an_older_tab,
    closed_shadow_roots_and_slots_are_read_and_used
);

async fn a_frame_of_another_site_is_read_used_and_governed(rig: &mut Rig) {
    let (outer, other) = (rig.web.address.to_string(), rig.allow_other_site().await);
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
    let (outer, other) = (rig.web.address.to_string(), rig.allow_other_site().await);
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

async fn a_frame_of_another_site_animates_and_takes_a_drop(rig: &mut Rig) {
    let (outer, other) = (rig.web.address.to_string(), rig.allow_other_site().await);
    let inner = rig.web.page(
        r#"<p draggable=true ondragstart="event.dataTransfer.setData('text', 'a card')">Card</p>
        <p ondragover="return false" ondrop="this.after('Got ' + event.dataTransfer.getData('text')); return false">Zone</p>
        <p id=drawn></p><script>let n = 0;
        (function draw() { drawn.textContent = `Picture ${++n}`; if (n < 100) requestAnimationFrame(draw) })()</script>"#,
    );
    rig.open(&format!(r#"<iframe style="margin: 90px" src="{}"></iframe>"#, inner.replace(&outer, &other)))
        .await;
    // A frame that Chromium has slowed needs 100 s.
    rig.run("wait", json!({ "text": "Picture 100", "seconds": 60 })).await;
    let page = rig.snapshot().await;
    let dragging = with(page.at("Card"), json!({ "to": page.at("Zone")["ref"] }));
    assert_has(&rig.run("drag", dragging).await, "Got a card");
}

async fn frames_from_too_many_hosts_are_left_out_or_close_an_older_tab(rig: &mut Rig) {
    // The hosts are of one site, so that the test starts few processes.
    let open = async |rig: &Rig, hosts: Range<u32>| {
        let frame = |n| format!("<iframe src=//{n}.ads.localhost:{}></iframe>", rig.web.address.port());
        rig.run("navigate", json!({ "url": rig.web.page(&String::from_iter(hosts.map(frame))) })).await
    };
    let too_many = "frames from more than 40 hosts";
    if !open(rig, 0..41).await.contains(too_many) {
        eventually("the model is told", async || rig.text().await.contains(too_many)).await;
    }
    assert!(!(open(rig, 100..140).await + &rig.text().await).contains(too_many));

    let first = rig.thread;
    for (hosts_in_all, tabs) in [(64, "(current)"), (65, "No tab is open")] {
        rig.thread = "another";
        open(rig, 140..100 + hosts_in_all).await;
        rig.thread = first;
        eventually(tabs, async || rig.run("tabs", json!({})).await.contains(tabs)).await;
    }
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
