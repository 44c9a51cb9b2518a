//! The OpenAPI document, generated from the handlers. `openapi.yaml` is its committed copy.

use actix_web::{App, HttpResponse, get};
use utoipa::{
    OpenApi, PartialSchema,
    openapi::{
        Content, Header, Object, Ref, RefOr, Required, ResponseBuilder, Type,
        path::{ParameterBuilder, ParameterIn},
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme},
    },
};
use utoipa_actix_web::{AppExt, scope};

use super::{PREFIX, Problem, login, reply, routes};
use crate::{
    agent::Event,
    domain::history::ChangeEvent,
    service::{
        Error,
        events::{GoalLoopEvent, RunEvent},
    },
};

/// The tags whose writes are change sets.
const RECORDED: [&str; 9] =
    ["files", "plan", "objects", "plantings", "history", "journal", "harvests", "tasks", "season"];

#[derive(OpenApi)]
#[openapi(
    info(title = "Pansy", description = "A garden planner. Lengths are centimetres; +x is east and -y is north."),
    components(schemas(Problem, ChangeEvent, RunEvent, GoalLoopEvent, routes::ResetEvent, Event)),
    security(("login" = []), ("token" = [])),
)]
struct Outline;

pub fn yaml() -> Result<String, Error> {
    let all = scope(PREFIX).configure(routes::planner).configure(routes::assistant).configure(routes::oidc);
    let (_, mut api) = App::new().into_utoipa_app().openapi(Outline::openapi()).service(all).split_for_parts();

    let components = api.components.get_or_insert_default();
    components.add_security_scheme("login", SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(login::COOKIE))));
    components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));

    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem = ResponseBuilder::new()
        .description("Why nothing was done.")
        .content("application/problem+json", problem)
        .build();
    let mut header = Header::new(Object::with_type(Type::Integer));
    header.description = Some("The change set that was made. Absent when nothing changed.".to_owned());

    for (path, item) in &mut api.paths.paths {
        let writes = [&mut item.post, &mut item.patch, &mut item.delete].map(|operation| (operation, true));
        for (operation, writes) in writes.into_iter().chain([(&mut item.get, false)]) {
            let Some(operation) = operation else { continue };
            // utoipa finds a tuple of ids in a path, but not a lone one.
            if let [_, name @ ("id" | "gardenId"), _] = path.split(['{', '}']).collect::<Vec<_>>()[..] {
                let id = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
                operation.parameters.get_or_insert_default().push(id.schema(Some(i64::schema())).build().into());
            }
            let recorded = writes && operation.tags.iter().flatten().any(|tag| RECORDED.contains(&tag.as_str()));
            for response in operation.responses.responses.values_mut().filter(|_| recorded) {
                if let RefOr::T(response) = response {
                    response.headers.insert(reply::CHANGE_SET_HEADER.to_owned(), header.clone().into());
                }
            }
            operation.responses.responses.insert("default".to_owned(), problem.clone().into());
            if login::PUBLIC.contains(&path.trim_start_matches(PREFIX)) {
                operation.security = Some(vec![SecurityRequirement::default()]);
            }
        }
    }
    api.to_yaml().map_err(Error::internal)
}

#[get("/openapi.yaml")]
pub async fn document() -> HttpResponse {
    HttpResponse::Ok().content_type("application/yaml").body(include_str!("../../../openapi.yaml"))
}
