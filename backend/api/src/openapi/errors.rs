//! Gives each operation the errors that `errors.yaml` has for it.

use std::collections::BTreeMap;

use actix_web::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Operation, reference};
use service::Error;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Code {
    code: String,
    status: u16,
    when: String,
    /// An operation must fit every word of one of these.
    given_by: Vec<String>,
    #[serde(default)]
    except: Vec<String>,
    /// The fields of the example that are the code's own.
    example: serde_json::Map<String, Value>,
}

impl Code {
    fn is_given_by(&self, operation: &Operation) -> bool {
        let fits = |rule: &String| rule.split(' ').all(|word| operation.is(word));
        self.given_by.iter().any(fits) && !self.except.iter().any(fits)
    }

    fn example(&self) -> Value {
        let title = StatusCode::from_u16(self.status).ok().and_then(|status| status.canonical_reason());
        let mut problem = json!({ "type": "about:blank", "title": title, "status": self.status, "code": self.code });
        self.example.iter().for_each(|(field, value)| problem[field] = value.clone());
        json!({ "value": problem })
    }
}

pub fn add(operations: &mut [Operation], components: &mut Value) -> Result<(), Error> {
    let codes: Vec<Code> = yaml_serde::from_str(include_str!("errors.yaml")).map_err(Error::internal)?;
    for code in &codes {
        // Or renaming an operation would lose its errors in silence.
        let mut words = code.given_by.iter().chain(&code.except).flat_map(|rule| rule.split(' '));
        if let Some(word) = words.find(|word| !operations.iter().any(|operation| operation.is(word))) {
            return Err(Error::internal(format!("errors.yaml gives {} to {word}, which is nothing", code.code)));
        }
        components["examples"][&code.code] = code.example();
    }

    let mut shared = BTreeMap::new();
    for operation in operations {
        let mut by_status = BTreeMap::<_, Vec<_>>::new();
        for code in codes.iter().filter(|code| code.is_given_by(operation)) {
            by_status.entry(code.status).or_default().push(code);
        }
        for (status, codes) in by_status {
            let name = codes.iter().map(|code| code.code.as_str()).collect::<Vec<_>>().join("-");
            operation.json["responses"][status.to_string()] = reference("responses", &name);
            shared.entry(name).or_insert_with(|| response(status, &codes));
        }
    }
    components["responses"] = shared.into_iter().collect();
    Ok(())
}

/// Its examples are named by their codes, which is how a program can list them.
fn response(status: u16, codes: &[&Code]) -> Value {
    let lines: Vec<_> = codes.iter().map(|code| format!("- `{}`: {}", code.code, code.when)).collect();
    let examples: Value = codes.iter().map(|code| (code.code.clone(), reference("examples", &code.code))).collect();
    let content =
        json!({ "application/problem+json": { "schema": reference("schemas", "Problem"), "examples": examples } });
    let mut response = json!({ "description": lines.join("\n"), "content": content });
    let (header, description, kind) = match status {
        401 => ("WWW-Authenticate", "Always `Bearer`.", "string"),
        429 => ("Retry-After", "The seconds to wait.", "integer"),
        _ => return response,
    };
    response["headers"][header] = json!({ "description": description, "required": true, "schema": { "type": kind } });
    response
}
