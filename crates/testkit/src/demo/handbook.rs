//! The bindery's documents in Drive. `scripts/start.sh` names their folder as the demo's knowledge.

use crate::google::{FakeAccount, FakeFile};

const DOCUMENTS: [(&str, &str, &str); 3] = [
    (
        "holidays",
        "Holidays and closures",
        "Everyone has 28 days of holiday a year, and may carry five of them into the next.",
    ),
    (
        "bench-cover",
        "Cover for the bench",
        "Put a holiday of more than a week on the workshop calendar a month ahead, so that no edition waits.",
    ),
    (
        "deposits",
        "Quotes and deposits",
        "A quote holds for 30 days. We order cloth once a third has been paid.",
    ),
];

pub(super) fn fill(account: &FakeAccount) {
    if account.has_files() {
        return;
    }
    account.put_file(FakeFile::folder("handbook", "Handbook", "root"));
    for (id, name, text) in DOCUMENTS {
        account.put_file(FakeFile::document(id, name, "handbook", text));
    }
}
