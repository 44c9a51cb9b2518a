//! The assistant's tools over MCP. It keeps no state between requests, so any instance can answer.

use std::sync::Arc;

use actix_web::HttpMessage;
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

use crate::State;
use agent::tools::{Output, any_garden};
use domain::limits;
use service::{Actor, Error, Handle};

pub struct Server(Handle);

pub fn service(state: &State) -> StreamableHttpService<Server, NeverSessionManager> {
    let handle = state.service.clone();
    StreamableHttpService::builder()
        .service_factory(Arc::new(move || Ok(Server(handle.clone()))))
        .session_manager(Arc::default())
        .stateful_mode(false)
        .json_response(true)
        .max_request_body_bytes(limits::MCP_BODY_BYTES)
        // Any host. Checking it guards servers that ask for no credential, and a rebound page has no token.
        .allowed_hosts(Vec::new())
        .on_request_fn(|request, extensions| {
            if let Some(actor) = request.extensions().get::<Actor>() {
                extensions.insert(actor.over_mcp());
            }
        })
        .build()
}

fn actor_of(context: &RequestContext<RoleServer>) -> Result<Actor, ErrorData> {
    let actor = on_request_extensions(&context.extensions).and_then(|extensions| extensions.get::<Actor>().copied());
    actor.ok_or_else(|| ErrorData::invalid_request("Send a personal API token as a bearer.", None))
}

impl ServerHandler for Server {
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
        let actor = actor_of(&context)?;
        let specs = self.0.call(move |service| any_garden::specs(service, actor)).await;
        let specs =
            specs.inspect_err(Error::log).map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        let tools = specs.into_iter().map(|(spec, writes)| {
            let annotations = ToolAnnotations::new().read_only(!writes).open_world(false);
            Tool::new(spec.name, spec.description, spec.parameters).with_annotations(annotations)
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let actor = actor_of(&context)?;
        let work = self.0.call(move |service| {
            Ok(any_garden::call(service, actor, &request.name, request.arguments.unwrap_or_default()))
        });
        let Output { ok, content, .. } = work.await.unwrap_or_else(|error| Output::failed(error.into()));
        let content = vec![ContentBlock::text(content)];
        Ok(if ok { CallToolResult::success(content) } else { CallToolResult::error(content) }.into())
    }
}
