use openduet_core::Usage;
use openduet_tenant::Price;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const LIST_CURRENCY: &str = "USD";
/// The providers' list prices of January 2027: input, output, cached input, and writing the cache.
const LIST: &[(&str, [f64; 4])] = &[
    ("claude-haiku-5-5", [0.1, 0.5, 0.01, 0.125]),
    ("claude-opus-5-6", [4.0, 20.0, 0.2, 5.0]),
    ("claude-sonnet-5-5", [2.0, 10.0, 0.1, 2.5]),
    ("claude-sonnet-5-6", [2.0, 10.0, 0.1, 2.5]),
    ("gpt-5.6-terra", [2.0, 12.0, 0.2, 2.5]),
    ("gpt-6-luna", [0.1, 0.5, 0.01, 0.125]),
    ("gpt-6.1-terra", [1.0, 5.0, 0.05, 1.25]),
    ("gpt-6.2-sol", [2.0, 10.0, 0.1, 2.5]),
    ("text-embedding-3-large", [0.13, 0.0, 0.13, 0.13]),
    ("text-embedding-3-small", [0.02, 0.0, 0.02, 0.02]),
];

/// What a million tokens cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rates {
    pub input: f64,
    pub output: f64,
    /// For input read from the provider's cache. `input` if absent.
    pub cached_input: Option<f64>,
    /// For input written to it. `input` if absent.
    pub cache_write: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ModelPrice {
    pub model: String,
    pub rates: Rates,
}

impl Rates {
    pub(crate) fn cost(&self, usage: Usage) -> f64 {
        let cached = usage.cached_tokens.min(usage.input_tokens);
        let written = usage.cache_write_tokens.min(usage.input_tokens - cached);
        let parts = [
            (usage.input_tokens - cached - written, self.input),
            (cached, self.cached_input.unwrap_or(self.input)),
            (written, self.cache_write.unwrap_or(self.input)),
            (usage.output_tokens, self.output),
        ];
        parts.into_iter().map(|(tokens, rate)| f64::from(tokens) * rate).sum::<f64>() / 1e6
    }

    pub(crate) fn amounts(&self) -> impl Iterator<Item = f64> {
        [Some(self.input), Some(self.output), self.cached_input, self.cache_write].into_iter().flatten()
    }
}

/// The package's prices, and then those of the list that it leaves out, unless its currency is another.
pub fn standing(package: &[Price]) -> Vec<ModelPrice> {
    let own = package.iter().map(|&Price { ref model, input, output, cached_input, cache_write, .. }| {
        ModelPrice { model: model.clone(), rates: Rates { input, output, cached_input, cache_write } }
    });
    let applies = |model: &str| package.iter().all(|own| own.currency == LIST_CURRENCY && own.model != model);
    let listed =
        LIST.iter().filter(|(model, _)| applies(model)).map(|&(model, [input, output, cached, write])| {
            let rates = Rates { input, output, cached_input: Some(cached), cache_write: Some(write) };
            ModelPrice { model: model.to_owned(), rates }
        });
    own.chain(listed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cached_input_has_its_own_rates_and_never_exceeds_the_input() {
        let rates = Rates { input: 2.0, output: 10.0, cached_input: Some(0.5), cache_write: Some(3.0) };
        let usage = Usage {
            input_tokens: 4_000_000,
            output_tokens: 1_000_000,
            cached_tokens: 2_000_000,
            cache_write_tokens: 1_000_000,
        };
        assert_eq!(rates.cost(usage), 2.0 + 1.0 + 3.0 + 10.0);
        assert_eq!(Rates { cached_input: None, cache_write: None, ..rates }.cost(usage), 18.0);
        assert_eq!(rates.cost(Usage { cached_tokens: u32::MAX, ..usage }), 12.0);
    }
}
