use openduet_testkit::model::Step;
use serde_json::json;

use crate::app::TestApp;
use crate::chat::Events;

#[tokio::test]
async fn people_see_their_own_usage_and_admins_everyones_but_no_content() {
    let app = TestApp::start().await;
    let ((_, admin), (max_person, max)) = (app.admin().await, app.member("max@example.org").await);
    app.model.push(Step::call("private_words", json!({})));
    app.model.push(Step::stall());
    max.post("/api/threads/private-id/messages", json!({"text": "private plans"})).await.json(202);
    app.model.wait_for_requests(2).await;

    let (activity, team) = (admin.get("/api/admin/activity").await, admin.get("/api/admin/usage").await);
    assert!(!activity.text.contains("private") && !team.text.contains("private"), "{}", activity.text);
    let (activity, sums) = (activity.json(200), &team.json(200)["sums"]);
    assert_eq!(
        (&activity["threads"][0]["kind"], &activity["counts"]["runningThreads"]),
        (&json!("chat"), &json!(1))
    );
    assert_eq!(activity["tools"], json!([{"tool": "(unknown)", "allowed": 0, "asked": 0, "refused": 1}]));
    let trends = admin.get("/api/admin/trends").await.json(200);
    assert_eq!(
        (&trends["decisions"][0]["refused"], &trends["decisions"][0]["allowed"], &trends["routineRuns"]),
        (&json!(1), &json!(0), &json!([]))
    );
    assert_eq!(
        (&sums["total"]["inputTokens"], &sums["byPerson"][0]["name"]),
        (&json!(11), &json!(max_person.name))
    );
    for (list, key) in [("byBot", "openduet"), ("byInitiator", "person"), ("byPurpose", "turn")] {
        assert_eq!((&sums[list][0]["key"], &sums[list][0]["cost"]), (&json!(key), &sums["total"]["cost"]));
    }

    max.post("/api/threads/private-id/stop", json!({})).await.json(204);
    Events::of_thread(&max, "private-id").await.until_ended().await;
    let own = max.get("/api/usage?days=2").await.json(200);
    assert_eq!((&own["sums"]["total"]["calls"], &own["caps"][0]["scope"]), (&json!(2), &json!("unattended")));
    let newest = max.get("/api/usage/calls?limit=1").await;
    assert_eq!(newest.each("isEstimate"), [true]);
    let older = format!("/api/usage/calls?cursor={}", newest.json(200)["next"].as_str().unwrap());
    assert_eq!(max.get(&older).await.each("outputTokens"), [7]);
    assert_eq!(admin.get("/api/usage").await.json(200)["sums"]["total"]["calls"], 0);
    assert!(admin.get("/api/usage/calls").await.each("id").is_empty());
    assert_eq!(activity["cappedPeople"], 0);
    let mut budget = admin.get("/api/admin/budget").await.json(200)["budget"].take();
    budget["caps"]["person"]["monthly"] = json!(1e-9);
    admin.put("/api/admin/budget", budget).await.json(200);
    assert_eq!(admin.get("/api/admin/activity").await.json(200)["cappedPeople"], 1);
    max.get("/api/usage?days=0").await.assert_problem(400, "1 to 366");

    let others = "insert into person_spend_days
        select (now() at time zone 'UTC')::date, gen_random_uuid(), 1, 0, 0, 0, n, 0, 0 from generate_series(1, 100) n";
    app.database.execute(others).await;
    let first = admin.get("/api/admin/usage").await.json(200);
    assert_eq!((first["sums"]["byPerson"].as_array().unwrap().len(), &first["next"]), (100, &json!("100")));
    let rest = admin.get("/api/admin/usage?cursor=100").await.json(200);
    assert_eq!(rest["sums"]["byPerson"][0]["name"], json!(max_person.name));
    assert!(rest["next"].is_null() && rest["sums"]["byBot"] == json!([]));
}

#[tokio::test]
async fn a_budget_that_makes_no_sense_is_refused_and_the_old_one_stays() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    let mut budget = admin.get("/api/admin/budget").await.json(200)["budget"].take();
    budget["caps"]["team"]["monthly"] = json!(500.0);
    admin.put("/api/admin/budget", budget.clone()).await.json(200);

    let price = |model: &str, input: f64| json!({"model": model, "rates": {"input": input, "output": 1}});
    for (prices, why) in [
        (json!([price("m", -1.0)]), "from 0"),
        (json!([price("m", 1.0), price(" M ", 2.0)]), "two prices"),
        (json!([price(" ", 1.0)]), "name"),
    ] {
        let mut bad = budget.clone();
        bad["prices"] = prices;
        admin.put("/api/admin/budget", bad).await.assert_problem(422, why);
    }
    assert_eq!(admin.get("/api/admin/budget").await.json(200)["budget"], budget);
}
