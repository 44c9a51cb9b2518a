//! The process's environment variables, and readers for the kinds of value that settings have. A reader's error is a
//! sentence for the operator, and names the variable.

use std::{collections::BTreeMap, ops::RangeInclusive};

pub struct Variables {
    pub values: BTreeMap<String, String>,
}

impl Variables {
    /// A variable that is set but empty counts as unset, because Compose files leave unused ones that way.
    pub fn from_env() -> Self {
        let mut values = BTreeMap::new();
        for (name, value) in std::env::vars_os() {
            let value = value.to_string_lossy().trim().to_owned();
            if !value.is_empty() {
                values.insert(name.to_string_lossy().into_owned(), value);
            }
        }
        Self { values }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.values.get(name).cloned()
    }

    pub fn text(&self, name: &str, default: &str) -> String {
        self.get(name).unwrap_or_else(|| default.to_owned())
    }

    pub fn boolean(&self, name: &str, default: bool) -> Result<bool, String> {
        let Some(text) = self.get(name) else { return Ok(default) };
        match text.to_lowercase().as_str() {
            "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" => Ok(false),
            other => Err(format!("{name} must be true or false, not {other:?}")),
        }
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, String> {
        let Some(text) = self.get(name) else { return Ok(default) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(format!("{name} must be a whole number from {} to {}, not {text:?}", range.start(), range.end())),
        }
    }

    /// A list whose items are separated by commas.
    pub fn list(&self, name: &str) -> Vec<String> {
        let text = self.get(name).unwrap_or_default();
        text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
    }
}
