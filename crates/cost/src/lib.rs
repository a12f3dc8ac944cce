//! What each model call costs, and the caps on that.

mod budget;
mod charge;
mod ledger;
mod meter;
mod price;
mod tab;

pub use budget::{Budget, Cap, CapScope, CapState, Caps, Period};
pub use charge::{Charge, Purpose};
pub use meter::{CostError, Meter};
pub use price::{ModelPrice, Rates};
pub use tab::Tab;
