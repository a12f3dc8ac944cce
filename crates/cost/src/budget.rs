//! The caps and prices that an admin sets.

use std::collections::HashSet;

use openduet_core::text::bounded;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ledger::Sum;
use crate::{ModelPrice, Rates};

const MAX_AMOUNT: f64 = 1e9;
const MAX_PRICES: usize = 200;
const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Budget {
    pub caps: Caps,
    /// These win over the tenant package's and the built-in list.
    pub prices: Vec<ModelPrice>,
    /// For a model with no price, so that the caps bind on it too.
    pub stand_in: Rates,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Caps {
    /// For each person's routines, tasks, mail sorting and background passes.
    pub unattended: Cap,
    /// For all of each person's work.
    pub person: Cap,
    /// For everyone together.
    pub team: Cap,
}

/// Absent means no cap. Days and months are UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Cap {
    pub daily: Option<f64>,
    pub monthly: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CapScope {
    Unattended,
    Person,
    Team,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CapPeriod)]
pub enum Period {
    Daily,
    Monthly,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct CapState {
    pub scope: CapScope,
    pub period: Period,
    pub limit: f64,
    pub spent: f64,
}

impl Default for Budget {
    fn default() -> Self {
        let unattended = Cap { daily: Some(10.0), monthly: Some(100.0) };
        Self {
            caps: Caps { unattended, person: Cap::default(), team: Cap::default() },
            prices: Vec::new(),
            stand_in: Rates { input: 2.0, output: 10.0, cached_input: Some(0.2), cache_write: None },
        }
    }
}

impl Budget {
    pub(crate) fn checked(mut self) -> Result<Self, String> {
        if self.prices.len() > MAX_PRICES {
            return Err(format!("At most {MAX_PRICES} models can have a price here."));
        }
        let mut seen = HashSet::new();
        for price in &mut self.prices {
            price.model = bounded("A model's name", &price.model, 1, MAX_NAME_CHARS)?;
            if !seen.insert(price.model.to_lowercase()) {
                return Err(format!("{} has two prices. Remove one.", price.model));
            }
        }
        let Caps { unattended, person, team } = self.caps;
        let caps = [unattended, person, team].into_iter().flat_map(|cap| [cap.daily, cap.monthly]).flatten();
        let rates = self.prices.iter().flat_map(|price| price.rates.amounts()).chain(self.stand_in.amounts());
        if !caps.chain(rates).all(|amount| (0.0..=MAX_AMOUNT).contains(&amount)) {
            return Err(format!("A cap or a price is a number from 0 to {MAX_AMOUNT}."));
        }
        Ok(self)
    }
}

impl Caps {
    /// The caps that are set, the monthly one first. `spent` is asked only for those.
    pub(crate) fn states(&self, scope: CapScope, spent: impl Fn(CapScope) -> Sum) -> Vec<CapState> {
        let cap = match scope {
            CapScope::Unattended => self.unattended,
            CapScope::Person => self.person,
            CapScope::Team => self.team,
        };
        let state = |period, limit, spent| CapState { scope, period, limit, spent };
        let monthly = cap.monthly.map(|limit| state(Period::Monthly, limit, spent(scope).month));
        monthly
            .into_iter()
            .chain(cap.daily.map(|limit| state(Period::Daily, limit, spent(scope).day)))
            .collect()
    }
}

impl CapState {
    pub(crate) fn is_reached(&self) -> bool {
        self.spent >= self.limit
    }

    pub(crate) fn explain(&self, currency: &str) -> String {
        let whose = match self.scope {
            CapScope::Unattended => "Your unattended work has",
            CapScope::Person => "You have",
            CapScope::Team => "The team has",
        };
        let (period, reset) = match self.period {
            Period::Daily => ("daily", "at midnight UTC"),
            Period::Monthly => ("monthly", "on the 1st, UTC"),
        };
        let limit = self.limit;
        format!(
            "{whose} reached the {period} spending cap of {limit} {currency}. It resets {reset}, or an admin can raise it."
        )
    }
}
