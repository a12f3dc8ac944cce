//! A JSON value that an agent replaces and patches. A few small patches can double it or nest it over
//! and over, so each is weighed before it is applied.

use json_patch::PatchOperation;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Fault;

const MAX_DEPTH: usize = 64;
/// In one run, patches may add, copy and move this many times the document's limit.
const MAX_TURNOVER: usize = 16;

pub struct Document {
    value: Value,
    limit: usize,
    /// At least its size. It is measured afresh only when this has doubled the limit.
    weight: usize,
    turnover: usize,
}

impl Document {
    pub fn new(value: Value, limit: usize) -> Self {
        Self { value, limit, weight: limit, turnover: 0 }
    }

    pub fn replace(&mut self, json: &str) -> Result<(), Fault> {
        self.check(json.len())?;
        let value = serde_json::from_str(json)?;
        size_within(&value, MAX_DEPTH)?;
        (self.value, self.weight) = (value, json.len());
        Ok(())
    }

    /// Returns whether the whole patch applied. It stops at the first operation that does not.
    pub fn patch(&mut self, patch: &RawValue) -> Result<bool, Fault> {
        self.check(patch.get().len())?;
        let Ok(operations) = serde_json::from_str::<Vec<PatchOperation>>(patch.get()) else {
            return Ok(false);
        };
        for operation in operations {
            let placed = match &operation {
                PatchOperation::Add(add) => Some(&add.value),
                PatchOperation::Replace(replace) => Some(&replace.value),
                PatchOperation::Copy(copy) => self.value.pointer(copy.from.as_str()),
                PatchOperation::Move(moved) => self.value.pointer(moved.from.as_str()),
                PatchOperation::Remove(_) | PatchOperation::Test(_) => None,
            };
            let path = operation.path();
            let room = MAX_DEPTH.saturating_sub(path.count());
            self.grow(path.as_str().len() + placed.map_or(Ok(0), |value| size_within(value, room))?)?;
            if json_patch::patch_unsafe(&mut self.value, &[operation]).is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn into_value(self) -> Result<Value, Fault> {
        self.check(size_within(&self.value, MAX_DEPTH)?)?;
        Ok(self.value)
    }

    fn grow(&mut self, by: usize) -> Result<(), Fault> {
        self.turnover += by;
        if self.turnover > self.limit * MAX_TURNOVER {
            return Err(Fault::TooLarge {
                limit: self.limit * MAX_TURNOVER,
                unit: "bytes of patches in one run",
            });
        }
        if self.weight > self.limit * 2 {
            self.weight = size_within(&self.value, MAX_DEPTH)?;
            self.check(self.weight)?;
        }
        self.weight += by;
        Ok(())
    }

    fn check(&self, size: usize) -> Result<(), Fault> {
        if size > self.limit {
            return Err(Fault::TooLarge { limit: self.limit, unit: "bytes of state or activity" });
        }
        Ok(())
    }
}

/// About its length as JSON.
fn size_within(value: &Value, depth: usize) -> Result<usize, Fault> {
    let inner = |value| match depth.checked_sub(1) {
        Some(depth) => size_within(value, depth),
        None => Err(Fault::TooLarge { limit: MAX_DEPTH, unit: "levels of nesting" }),
    };
    let contents: Result<usize, Fault> = match value {
        Value::Array(items) => items.iter().map(inner).sum(),
        Value::Object(fields) => fields.iter().map(|(name, value)| Ok(name.len() + 3 + inner(value)?)).sum(),
        Value::String(text) => Ok(text.len()),
        _ => Ok(0),
    };
    Ok(contents? + 2)
}
