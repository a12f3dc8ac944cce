//! Keeping only the newest rows of a kind.

/// The SQL that deletes the rows of `table` that match `filter`, but for the `keep` that come last by `age`.
/// It passes over locked rows, since two trims at once would lock them in different orders, and deadlock.
macro_rules! keep_newest {
    ($keep:literal of $table:literal ($key:literal) by $age:literal where $filter:literal) => {
        concat! {
            "delete from ", $table, " where ", $filter, " and ", $key, " in (",
                "select ", $key, " from ", $table, " where ", $filter, " and ", $key, " in (",
                    "select ", $key, " from ", $table, " where ", $filter,
                    " order by ", $age, " desc offset ", $keep,
                ") for update skip locked)"
        }
    };
}

pub(crate) use keep_newest;
