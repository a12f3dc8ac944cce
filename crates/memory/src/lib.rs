//! What a person's bots remember, and how it is found again.
