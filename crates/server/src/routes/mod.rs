//! Thin handlers, one module a subject.

mod activity;
mod ag_ui;
mod approvals;
pub mod audit;
mod bot_in_path;
mod bot_keys;
pub mod bots;
mod brief;
mod channels;
mod chat_apps;
mod computers;
mod connections;
mod doctor;
mod export;
mod grants;
mod health;
mod identity;
mod inbox;
mod knowledge;
mod mail;
mod mail_rules;
mod me;
mod memory;
mod model;
mod oauth_clients;
mod pages;
mod password_links;
mod people;
mod plugins;
mod policy;
mod policy_drafts;
mod push;
mod remote_agents;
mod responsibilities;
mod routines;
mod saved_logins;
mod security;
mod session;
mod skills;
mod speech;
mod suggestions;
mod tasks;
mod team_channels;
mod tenant;
mod threads;
mod tokens;
mod tools;
mod usage;
mod web_search;
mod webhooks;
mod wheel;
mod workspace;

use crate::api::routing::Routes;

pub fn all() -> Routes {
    SUBJECTS.iter().map(|routes| routes()).fold(Routes::default(), Routes::merge)
}

const SUBJECTS: &[fn() -> Routes] = &[
    ag_ui::routes,
    approvals::routes,
    audit::routes,
    connections::routes,
    oauth_clients::routes,
    knowledge::routes,
    grants::routes,
    computers::routes,
    workspace::routes,
    brief::routes,
    chat_apps::routes,
    mail::routes,
    mail_rules::routes,
    routines::routes,
    tasks::routes,
    suggestions::routes,
    inbox::routes,
    push::routes,
    responsibilities::routes,
    webhooks::routes,
    activity::routes,
    bot_keys::routes,
    usage::routes,
    remote_agents::routes,
    health::routes,
    identity::routes,
    doctor::routes,
    me::routes,
    memory::routes,
    model::routes,
    pages::routes,
    people::routes,
    password_links::routes,
    security::routes,
    export::routes,
    plugins::routes,
    web_search::routes,
    policy::routes,
    policy_drafts::routes,
    saved_logins::routes,
    session::routes,
    tenant::routes,
    bots::routes,
    channels::routes,
    team_channels::routes,
    skills::routes,
    speech::routes,
    threads::routes,
    tokens::routes,
    tools::routes,
    wheel::routes,
];
