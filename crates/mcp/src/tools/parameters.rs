//! A tool's schema in a form that every model provider accepts. One that a provider refuses would
//! fail each turn that offers the tool, whatever the turn is about.

use std::collections::{BTreeMap, BTreeSet};

use openduet_core::Detail;
use openduet_store::plugins::ToolListing;
use serde_json::{Map, Value, json};

use super::name::safe_name;

const MAX_NAME_CHARS: usize = 128;
const MAX_DESCRIPTION_CHARS: usize = 10_000;
const MAX_SCHEMA_BYTES: usize = 64 * 1024;
const MAX_DEPTH: usize = 20;
const NOT_AT_THE_TOP: [&str; 6] = ["anyOf", "oneOf", "allOf", "not", "enum", "$ref"];
const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];

pub struct Parameters {
    pub schema: Value,
    /// The service's name for each property that the model knows by another.
    renamed: BTreeMap<String, String>,
    repairs: BTreeSet<&'static str>,
}

impl Parameters {
    /// Else why the tool is left out.
    pub fn of(tool: &ToolListing) -> Result<Self, String> {
        let left_out = |why: &str| format!("It is left out, because {why}.");
        let is_odd = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        if !(1..=MAX_NAME_CHARS).contains(&tool.name.chars().count()) || tool.name.contains(is_odd) {
            return Err(left_out("its name is not 1 to 128 visible characters"));
        }
        if tool.description.chars().count() > MAX_DESCRIPTION_CHARS {
            return Err(left_out("its description is over 10,000 characters"));
        }
        if tool.input_schema.to_string().len() > MAX_SCHEMA_BYTES {
            return Err(left_out("its schema is over 64 KB"));
        }
        let mut schema = tool.input_schema.clone();
        let mut repairs = BTreeSet::new();
        repair(&mut schema, 0, &mut repairs).map_err(left_out)?;
        let top = schema.as_object_mut().filter(|top| top.get("type").is_none_or(|kind| kind == "object"));
        let top = top.ok_or_else(|| left_out("its arguments are not an object"))?;
        if let Some(keyword) = NOT_AT_THE_TOP.into_iter().find(|keyword| top.contains_key(*keyword)) {
            return Err(left_out(&format!("models do not accept `{keyword}` at the top of a schema")));
        }
        top.remove("$schema");
        top.insert("type".into(), json!("object"));
        let renamed = rename(top);
        repairs.extend((!renamed.is_empty()).then_some("a property has a name that models refuse"));
        Ok(Self { schema, renamed, repairs })
    }

    pub fn notice(&self) -> Option<String> {
        let repairs = self.repairs.iter().copied().collect::<Vec<_>>().join("; ");
        (!repairs.is_empty()).then(|| format!("Its schema is repaired for the model: {repairs}."))
    }

    /// The arguments under the service's own names, and as a card shows them. A name that the model
    /// made up could carry a secret, so it is shown, and checked, as part of a value.
    pub fn restore(&self, arguments: Map<String, Value>) -> (Map<String, Value>, Vec<Detail>) {
        let (mut restored, mut details, mut others) = (Map::new(), Vec::new(), Map::new());
        for (name, value) in arguments {
            let is_declared = self.schema["properties"].get(&name).is_some();
            let name = self.renamed.get(&name).cloned().unwrap_or(name);
            if is_declared {
                details.push(detail(&name, &value));
            } else {
                others.insert(name.clone(), value.clone());
            }
            restored.insert(name, value);
        }
        details.extend((!others.is_empty()).then(|| detail("Other arguments", &Value::Object(others))));
        (restored, details)
    }
}

fn detail(label: &str, value: &Value) -> Detail {
    let mut text = String::new();
    outline(value, "", &mut text);
    Detail { label: label.to_owned(), value: text.trim_start_matches('\n').to_owned() }
}

/// Not JSON, whose escapes would hide a text from its reader and from the outgoing check.
fn outline(value: &Value, path: &str, text: &mut String) {
    let within = |step: &str| if path.is_empty() { step.to_owned() } else { format!("{path}.{step}") };
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            fields.iter().for_each(|(name, value)| outline(value, &within(name), text));
        }
        Value::Array(items) if !items.is_empty() => {
            items
                .iter()
                .zip(1_usize..)
                .for_each(|(value, at)| outline(value, &within(&at.to_string()), text));
        }
        leaf => {
            let leaf = leaf.as_str().map_or_else(|| leaf.to_string(), str::to_owned);
            *text += &if path.is_empty() { leaf } else { format!("\n{path}: {leaf}") };
        }
    }
}

fn rename(top: &mut Map<String, Value>) -> BTreeMap<String, String> {
    let safe = |name: &str| safe_name(name, "_.-");
    let (mut renamed, mut properties) = (BTreeMap::new(), Map::new());
    if let Some(Value::Object(given)) = top.remove("properties") {
        for (name, schema) in given {
            let shown = safe(&name);
            properties.insert(shown.clone(), schema);
            renamed.extend((shown != name).then_some((shown, name)));
        }
    }
    top.insert("properties".into(), properties.into());
    for name in top.get_mut("required").and_then(Value::as_array_mut).into_iter().flatten() {
        *name = safe(name.as_str().unwrap_or_default()).into();
    }
    renamed
}

fn repair(
    schema: &mut Value,
    depth: usize,
    repairs: &mut BTreeSet<&'static str>,
) -> Result<(), &'static str> {
    let fields = match schema {
        _ if depth > MAX_DEPTH => return Err("its schema is nested over 20 deep"),
        Value::Object(fields) => fields,
        Value::Bool(_) => return Ok(()),
        _ => return Err("part of its schema is not a schema"),
    };
    let types = match fields.get("type") {
        Some(Value::Array(types)) => types.clone(),
        single => single.cloned().into_iter().collect(),
    };
    if !types.iter().all(|kind| TYPES.iter().any(|known| kind == known)) {
        return Err("its schema names a type that JSON does not have");
    }
    if types.contains(&json!("array")) && !fields.get("items").is_some_and(Value::is_object) {
        fields.insert("items".into(), json!({}));
        repairs.insert("an array does not give one schema for its items");
    }
    let is_names = |names: &Value| names.as_array().is_some_and(|names| names.iter().all(Value::is_string));
    if fields.get("required").is_some_and(|names| !is_names(names)) {
        fields.remove("required");
        repairs.insert("`required` is not a list of names");
    }
    for (keyword, inner) in fields.iter_mut() {
        let schemas: Vec<&mut Value> = match (keyword.as_str(), inner) {
            ("properties" | "$defs" | "definitions", Value::Object(named)) => named.values_mut().collect(),
            ("anyOf" | "oneOf" | "allOf" | "prefixItems" | "items", Value::Array(list)) => {
                list.iter_mut().collect()
            }
            ("items" | "additionalProperties" | "not", inner) => vec![inner],
            _ => Vec::new(),
        };
        schemas.into_iter().try_for_each(|inner| repair(inner, depth + 1, repairs))?;
    }
    Ok(())
}
