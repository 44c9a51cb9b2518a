//! A row's fields as history keeps them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

/// By their names in the API.
pub type Fields = IndexMap<String, Json>;

/// A value that stays text, since history mostly copies it, and one may hold 50,000 plants.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

pub fn of(row: &impl Serialize) -> serde_json::Result<Fields> {
    serde_json::from_str(&serde_json::to_string(row)?)
}

/// However they are spelt: another version may have written `15.0` for `15`.
impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|json| json.0.get());
        one == other || matches!([one, other].map(serde_json::from_str), [Ok(one), Ok(other)] if same(&one, &other))
    }
}

fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => one == other,
    }
}

/// The fields that differ, as they were and as they are.
pub fn difference(mut before: Fields, mut after: Fields) -> (Fields, Fields) {
    before.retain(|field, value| after.get(field) != Some(value));
    after.retain(|field, _| before.contains_key(field));
    (before, after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_no_difference() {
        let before = r#"{"points": [[15.0, 1e2]], "repeat": {"a": 1, "b": "é"}, "xCm": 1.5, "notes": "15"}"#;
        let after = r#"{"points": [[15,100]], "repeat": {"b": "\u00e9", "a": 1}, "xCm": 1, "notes": "15.0"}"#;
        let [before, after] = [before, after].map(|json| serde_json::from_str::<Fields>(json).unwrap());
        let (was, is) = difference(before, after);
        assert_eq!(
            serde_json::to_string(&[was, is]).unwrap(),
            r#"[{"xCm":1.5,"notes":"15"},{"xCm":1,"notes":"15.0"}]"#
        );
    }
}
