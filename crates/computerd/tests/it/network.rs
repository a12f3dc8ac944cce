use serde_json::json;

use crate::support::{Rig, Unreachable, assert_failed, assert_has, assert_refused};

in_one_browser!(a_private_address_is_refused_explained_and_audited, only_web_addresses_are_opened);
on_one_backend!(a_site_that_is_down_is_a_plain_failure);

async fn a_private_address_is_refused_explained_and_audited(rig: &mut Rig) {
    let private = Unreachable::new();
    let address = private.address();
    let (url, port) = (format!("http://{address}/"), address.port());
    let redirect = rig.web.url(&format!("/redirect?{url}"));
    for url in [&url, &format!("http://localhost:{port}/"), &format!("https://2130706433:{port}/"), &redirect]
    {
        let result = rig.result("navigate", json!({ "url": url })).await;
        assert_has(&result.text, "OPENDUET_BOT_PRIVATE_HOSTS");
        assert_refused(result, "address-guard");
    }
    let page = rig.web.page(&format!("<img src={url}><a href={url}>Inside</a>"));
    assert_has(
        &rig.run("navigate", json!({ "url": page })).await,
        &format!("A connection was refused: {address}"),
    );
    assert_has(&rig.run("click", rig.snapshot().await.at("Inside")).await, "private or local network");

    private.assert_untouched();
    let audited =
        "select target_id from audit_events where event_type = 'computer.connection_refused' order by id";
    assert_eq!(rig.database.texts(audited).await, [address.to_string(), format!("localhost:{port}")]);
}

async fn only_web_addresses_are_opened(rig: &mut Rig) {
    for url in [
        "file:///workspace/",
        "chrome://version",
        " JavaScript:1",
        "data:text/html,hi",
        "view-source:about:blank",
    ] {
        assert_refused(rig.result("navigate", json!({ "url": url })).await, "url-scheme");
    }
    assert_failed(rig.result("navigate", json!({ "url": "the order page" })).await, "not a URL");
    let page = rig.open("<a href=file:///workspace/>Files</a>").await;
    assert_refused(rig.result("click", page.at("Files")).await, "url-scheme");
}

async fn a_site_that_is_down_is_a_plain_failure(rig: &mut Rig) {
    // Bound, so that it stays ours, but not listening.
    let down = tokio::net::TcpSocket::new_v4().unwrap();
    down.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = down.local_addr().unwrap();
    rig.settings.allow_private_hosts.push(address.to_string().parse().unwrap());
    rig.restart().await;
    let result = rig.result("navigate", json!({ "url": format!("http://{address}/") })).await;
    assert_failed(result, &format!("{address} does not accept connections"));
    assert_eq!(rig.open("<p>Up</p>").await.lines(), ["Up"]);
}
