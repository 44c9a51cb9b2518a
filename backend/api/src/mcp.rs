//! Serves the assistant's tools to outside programs over MCP. It keeps no state between requests, so any instance of
//! the server can answer.

use std::sync::Arc;

use actix_web::{HttpMessage, HttpResponse, http::header::HeaderValue, routes, web::Data};
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
        PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
    },
    service::RequestContext,
    transport::streamable_http_server::session::never::NeverSessionManager,
};
use rmcp_actix_web::transport::{StreamableHttpService, on_request_extensions};
use serde_json::json;

use crate::{Problem, State, reply::Reply};
use agent::tools::{Effect, Output, any_garden};
use domain::limits;
use service::{Actor, Handle};

pub struct McpServer {
    service: Handle,
}

pub fn service(state: &State) -> StreamableHttpService<McpServer, NeverSessionManager> {
    let handle = state.service.clone();
    StreamableHttpService::builder()
        .service_factory(Arc::new(move || Ok(McpServer { service: handle.clone() })))
        .session_manager(Arc::default())
        .stateful_mode(false)
        .json_response(true)
        .max_request_body_bytes(limits::MCP_BODY_BYTES)
        // An empty list allows any host. DNS rebinding is stopped by the check of `Origin` in `login::require_bearer`.
        .allowed_hosts(Vec::new())
        .on_request_fn(|request, extensions| {
            if let Some(actor) = request.extensions().get::<Actor>() {
                extensions.insert(actor.over_mcp());
            }
        })
        .build()
}

/// Says which identity provider gives out tokens for MCP, as RFC 9728 lays down. A client looks for it with the
/// resource's path after the well-known one, and then without.
#[routes]
#[get("/.well-known/oauth-protected-resource/mcp")]
#[get("/.well-known/oauth-protected-resource")]
pub async fn resource_metadata(state: Data<State>) -> Reply {
    let settings = &state.oidc.as_ref().ok_or_else(Problem::no_route)?.settings;
    Ok(HttpResponse::Ok().json(json!({
        "resource": state.site.link("mcp"),
        "resource_name": "Pansy",
        "authorization_servers": [settings.issuer],
        "scopes_supported": Vec::from_iter(settings.scopes.split_whitespace()),
        "bearer_methods_supported": ["header"],
    })))
}

/// The `WWW-Authenticate` header that points a client to [`resource_metadata`], if there is any.
pub fn challenge(state: &State) -> Option<HeaderValue> {
    state.oidc.as_ref()?;
    let address = state.site.link(".well-known/oauth-protected-resource/mcp");
    HeaderValue::try_from(format!("Bearer resource_metadata=\"{address}\"")).ok()
}

fn caller_of_request(context: &RequestContext<RoleServer>) -> Result<Actor, ErrorData> {
    let actor = on_request_extensions(&context.extensions).and_then(|extensions| extensions.get::<Actor>().copied());
    actor.ok_or_else(|| ErrorData::invalid_request("Send a personal API token as a bearer.", None))
}

impl ServerHandler for McpServer {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("pansy", env!("CARGO_PKG_VERSION")))
            .with_instructions(any_garden::INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let actor = caller_of_request(&context)?;
        let specs = match self.service.call(move |service| any_garden::specs(service, actor)).await {
            Ok(specs) => specs,
            Err(error) => {
                error.log();
                return Err(ErrorData::internal_error(error.to_string(), None));
            }
        };
        let mut tools = Vec::new();
        for (spec, effect) in specs {
            let annotations = ToolAnnotations::new()
                .read_only(effect == Effect::Reads)
                .destructive(effect == Effect::Overwrites)
                .open_world(false);
            tools.push(Tool::new(spec.name, spec.description, spec.parameters).with_annotations(annotations));
        }
        Ok(ListToolsResult::with_all_items(tools))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let actor = caller_of_request(&context)?;
        let work = self.service.call(move |service| {
            Ok(any_garden::call(service, actor, &request.name, request.arguments.unwrap_or_default()))
        });
        let Output { ok, content, .. } = work.await.unwrap_or_else(|error| Output::failed(error.into()));
        let content = vec![ContentBlock::text(content)];
        let result = if ok { CallToolResult::success(content) } else { CallToolResult::error(content) };
        Ok(result.into())
    }
}
