//! The files inside the binary. They are embedded here, at the top, so that a change to one rebuilds no other crate.

use rust_embed::Embed;

use api::{Embedded, WebFile};

/// The web app's build. build.rs makes it, and sets this variable.
#[derive(Embed)]
#[folder = "$PANSY_EMBEDDED_DIST"]
struct WebApp;

pub const FILES: Embedded = Embedded { web_file, openapi_yaml: include_str!("../../openapi.yaml") };

fn web_file(path: &str) -> Option<WebFile> {
    let file = WebApp::get(path)?;
    Some(WebFile { content_type: file.metadata.mimetype().to_owned(), content: file.data })
}
