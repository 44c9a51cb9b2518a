//! The OpenAPI document: generated from the handlers, then given what they have in common.
//! `openapi.yaml` is its committed copy.

mod errors;
mod examples;
mod operation;
mod streams;

use actix_web::{App, HttpResponse, get};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::{AppExt, scope};

use crate::{PREFIX, Problem, login, routes};
use agent::Event;
use domain::history::change_set::ChangeEvent;
use operation::Operation;
use service::{
    Error,
    signals::{GoalLoopEvent, RunEvent, SharingEvent},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Pansy",
        description = "A garden planner. Every write to a garden is one change set, which reverts in one step.\n\n\
            Lengths are centimetres; +x is east and -y is north. Days are `YYYY-MM-DD`, and \"today\" is in the \
            garden's time zone. Lists are `{items, next}`. An error changes nothing, and is an RFC 9457 problem \
            document with a stable `code`.\n\n\
            A garden's members are viewers, editors and owners, and each may do all that the one before may. \
            To anyone else the garden and all that is in it are a 404."
    ),
    components(schemas(Problem, ChangeEvent, RunEvent, GoalLoopEvent, SharingEvent, routes::ResetEvent, Event)),
    tags(
        (name = "accounts", description = "Signing in, the caller's own account, and API tokens."),
        (name = "gardens", description = "Making, listing and deleting gardens, which is outside their history."),
        (name = "plan", description = "A garden's plan as a whole: its settings, its problems, and batches of edits."),
        (name = "objects", description = "Beds, containers, ground, paths, trees and structures."),
        (name = "plantings", description = "Patches of one plant in one object, and filling and clearing regions."),
        (name = "plants", description = "The built-in catalog, and users' own plants and varieties."),
        (name = "history", description = "Change sets, revert, undo and redo, and the stream of live changes."),
        (name = "assistant", description = "Turns and goal loops. They exist only when `capabilities.agent` is true."),
        (name = "season", description = "When to sow, what goes where, and sun and shade."),
        (name = "tasks", description = "What there is to do: the plantings' steps, and the gardeners' own tasks."),
        (name = "calendars", description = "Each member's secret iCalendar feed of a garden's tasks."),
        (name = "journal", description = "Dated notes on a garden, an object or a planting."),
        (name = "photos", description = "Pictures for the journal and for the plan's backdrop."),
        (name = "harvests", description = "What was picked, and its totals."),
        (name = "seeds", description = "The caller's stock of seed, and what a garden needs beyond it."),
        (name = "files", description = "Tables and whole gardens, in and out."),
        (name = "members", description = "Sharing a garden: members, invitations and the public link."),
        (name = "admin", description = "The server's accounts and invitations, for its admins."),
    ),
)]
struct Outline;

pub fn yaml() -> Result<String, Error> {
    let all = scope(PREFIX).configure(routes::planner).configure(routes::assistant).configure(routes::oidc);
    let (_, generated) = App::new().into_utoipa_app().openapi(Outline::openapi()).service(all).split_for_parts();
    let mut api = serde_json::to_value(generated).map_err(Error::internal)?;
    let mut components = api["components"].take();
    components["securitySchemes"] = security_schemes();

    let mut operations = Operation::all(&mut api["paths"]);
    operations.iter_mut().for_each(Operation::complete);
    streams::describe(&mut operations, &mut components);
    examples::add(&mut operations, &mut components)?;
    errors::add(&mut operations, &mut components)?;

    api["components"] = components;
    mark_days_and_times(&mut api);
    Ok(yaml_serde::to_string(&api).map_err(Error::internal)?.replace(&format!("'{MUST_QUOTE}"), "'"))
}

/// A reader of YAML 1.1 takes a bare day or time for something other than text. The writer can't be told to
/// quote them, but it does quote what starts with this.
const MUST_QUOTE: &str = "@quoted ";

fn mark_days_and_times(value: &mut Value) {
    let is_one = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.contains(['-', ':'])
            && text.chars().all(|c| c.is_ascii_digit() || "-:.TZ".contains(c))
    };
    match value {
        Value::String(text) if is_one(text) => text.insert_str(0, MUST_QUOTE),
        Value::Array(items) => items.iter_mut().for_each(mark_days_and_times),
        Value::Object(fields) => fields.values_mut().for_each(mark_days_and_times),
        _ => {}
    }
}

fn security_schemes() -> Value {
    json!({
        "login": {
            "type": "apiKey",
            "in": "cookie",
            "name": login::COOKIE,
            "description": "Set by signing in. A browser may write with it only from this server's pages, or from an \
                origin in `PANSY_CORS_ORIGINS`. A browser's windows share it, so a page should name its user's id in \
                the header `Pansy-User-Id`: if the login is someone else's by then, the answer is `user_changed`.",
        },
        "token": {
            "type": "http",
            "scheme": "bearer",
            "description": "A personal API token from `create_token`, which may be read-only; or an access token of \
                the server's identity provider.",
        },
    })
}

fn reference(kind: &str, name: &str) -> Value {
    json!({ "$ref": format!("#/components/{kind}/{name}") })
}

/// The name of the component that a schema refers to.
fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

/// Those of an object; anything else has none.
fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

#[get("/openapi.yaml")]
pub async fn document(state: actix_web::web::Data<crate::State>) -> HttpResponse {
    HttpResponse::Ok().content_type("application/yaml").body(state.embedded.openapi_yaml)
}
