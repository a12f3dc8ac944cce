//! Keeps a listing from going on for ever.

use std::collections::HashSet;

use crate::failure::Failure;

const MAX_PAGES: usize = 500;

/// The cursors that one listing has followed.
#[derive(Default)]
pub(crate) struct Paging(HashSet<String>);

impl Paging {
    pub fn follow(&mut self, cursor: &str) -> Result<(), Failure> {
        if !self.0.insert(cursor.to_owned()) {
            return Err(Failure::Malformed);
        }
        // The first page has no cursor.
        if self.0.len() < MAX_PAGES { Ok(()) } else { Err(Failure::TooMany(MAX_PAGES, "pages")) }
    }
}

/// A list of changes that is too long would be so at each try, so it calls for a fresh start.
pub(crate) fn is_too_long(failure: &Failure) -> bool {
    matches!(failure, Failure::TooMany(_, "pages"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_ends_at_its_limit_or_when_it_comes_round() {
        let mut endless = Paging::default();
        (2..=MAX_PAGES).try_for_each(|page| endless.follow(&page.to_string())).unwrap();
        let refusal = endless.follow("one more").unwrap_err();
        assert!(is_too_long(&refusal) && refusal.to_string().ends_with("over 500 pages"));

        let mut circle = Paging::default();
        assert_eq!(["a", "b", "a"].map(|cursor| circle.follow(cursor).is_ok()), [true, true, false]);
    }
}
