//! The real model, on the questions of `evals/memory`.

use std::path::Path;

use openduet_cost::Charge;
use openduet_memory::EmbeddingSettings;
use serde_json::Value;

use super::{add, search};
use crate::app::TestApp;

const QUESTIONS: &str = include_str!("../../../../../evals/memory/questions.jsonl");

#[tokio::test]
async fn with_minilm_nine_questions_in_ten_find_their_memory_in_the_top_five() {
    let hub =
        std::env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".into()).parse().unwrap();
    let models_dir = Path::new(&std::env::var("TEST_CACHE").expect("scripts/test.sh sets it")).join("models");
    let app =
        TestApp::start_with(|settings| settings.embeddings = EmbeddingSettings::Hub { hub, models_dir })
            .await;
    let (person, ada) = app.admin().await;
    let rows: Vec<Value> = QUESTIONS.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(rows.len() >= 100);
    for row in &rows {
        add(&ada, row["memory"].as_str().unwrap()).await;
    }
    app.state.memory.tend(&person).await.unwrap();
    let overview = ada.get("/api/memory").await.json(200);
    assert_eq!(overview["counts"]["unembedded"], 0, "{overview}");

    // As ONNX Runtime computes them from the model's ONNX export.
    let expected: [[f32; 4]; 2] =
        [[0.06614, -0.0199, -0.00635, 0.00924], [0.03805, -0.00829, -0.00057, 0.06907]];
    let model = app.state.memory.embedder().current().await.unwrap().unwrap();
    let charge = Charge::search(person.id);
    let vectors =
        model.embed(&["Biscuit is our nine-year-old beagle.".into(), "Café?".into()], &charge).await.unwrap();
    for (vector, expected) in vectors.iter().zip(expected) {
        assert!(
            vector.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() < 1e-4),
            "{:?}",
            &vector[..4]
        );
    }

    let (mut first, mut in_five, mut by_words) = (0, 0, 0);
    for row in &rows {
        let (question, memory) = (row["question"].as_str().unwrap(), &row["memory"]);
        match search(&ada, question).await.iter().position(|found| found == memory) {
            Some(rank @ 0..5) => (first, in_five) = (first + usize::from(rank == 0), in_five + 1),
            _ => println!("missed: {question}"),
        }
        let found = app.state.store.recall(person.id, question, None, 5).await.unwrap();
        by_words += usize::from(found.iter().any(|found| found.content == *memory));
    }
    println!("of {}: {first} first, {in_five} in the top five, {by_words} by words alone", rows.len());
    assert!(in_five * 10 >= rows.len() * 9);
}
