use super::Ids;
use crate::error::Result;
use crate::yaml::Node;
use crate::{ModelDefault, Price, Provider};

const PROVIDERS: &[(&str, Provider)] = &[("openai", Provider::OpenAi), ("anthropic", Provider::Anthropic)];

pub fn read(root: Node) -> Result<ModelDefault> {
    let model = root.fields(&["model"])?.require("model")?;
    let fields = model.fields(&["provider", "credential_secret_ref", "default_model", "prices"])?;
    Ok(ModelDefault {
        provider: fields.require("provider")?.one_of(PROVIDERS)?,
        credential_secret_ref: fields.text("credential_secret_ref")?,
        default_model: fields.text("default_model")?,
        prices: fields.get("prices").map_or(Ok(Vec::new()), prices)?,
    })
}

fn prices(list: Node) -> Result<Vec<Price>> {
    let (mut models, mut first_currency) = (Ids::default(), None);
    let price = |item: Node| {
        let fields = item.fields(&["model", "input", "output", "cached_input", "cache_write", "currency"])?;
        let currency = fields.filled("currency")?.map_or(Ok("USD".to_owned()), currency)?;
        if *first_currency.get_or_insert_with(|| currency.clone()) != currency {
            return Err(item.error("give every price in the same currency, so that costs can be added up"));
        }
        Ok(Price {
            model: models.claim("price for the model", fields.require("model")?)?,
            input: amount(fields.require("input")?)?,
            output: amount(fields.require("output")?)?,
            cached_input: fields.filled("cached_input")?.map(amount).transpose()?,
            cache_write: fields.filled("cache_write")?.map(amount).transpose()?,
            currency,
        })
    };
    list.list()?.into_iter().map(price).collect()
}

fn amount(node: Node) -> Result<f64> {
    let amount = node.text()?.parse().ok().filter(|amount| (0.0..=1e9).contains(amount));
    amount.ok_or_else(|| node.error("give the price of a million tokens as a plain number, such as 1.25"))
}

fn currency(node: Node) -> Result<String> {
    let code = Some(node.text()?.to_ascii_uppercase());
    code.filter(|code| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase()))
        .ok_or_else(|| node.error("give the currency as three letters, such as EUR"))
}
