//! Tools' schemas in the plain form that every framework reads. Google's ADK fails on a list of types.

use openduet_core::ToolSpec;
use serde_json::{Value, json};

pub fn plain(tool: &ToolSpec) -> ToolSpec {
    let mut tool = tool.clone();
    simplify(&mut tool.parameters);
    tool
}

/// An argument that may be `null` may also be left out, which says the same.
fn simplify(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(simplify),
        Value::Object(fields) => {
            if let Some(Value::Array(types)) = fields.get("type") {
                let types: Vec<Value> = types.iter().filter(|name| *name != "null").cloned().collect();
                fields.remove("type");
                match &types[..] {
                    [] => fields.insert("type".into(), "null".into()),
                    [only] => fields.insert("type".into(), only.clone()),
                    several => fields
                        .insert("anyOf".into(), several.iter().map(|it| json!({ "type": it })).collect()),
                };
                if let Some(Value::Array(choices)) = fields.get_mut("enum") {
                    choices.retain(|choice| !choice.is_null());
                }
            }
            fields.values_mut().for_each(simplify);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_list_of_types_is_left_at_any_depth() {
        let mut schema = json!({"properties": {
            "type": {"type": ["string", "null"], "enum": ["a", null]},
            "cells": {"type": ["array", "null"], "items": {"type": ["string", "number"]}},
        }});
        simplify(&mut schema);
        let expected = json!({"properties": {
            "type": {"type": "string", "enum": ["a"]},
            "cells": {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "number"}]}},
        }});
        assert_eq!(schema, expected);
    }
}
