//! Slack and Microsoft Teams.
