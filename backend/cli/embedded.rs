//! The files inside the binary. They are embedded here, in the top crate, so that a change to one rebuilds no other.

use api::{Embedded, WebFile};

/// The path and the content of each file of the web app's build. build.rs writes this list.
static WEB_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));

pub const FILES: Embedded = Embedded { web_file, openapi_yaml: include_str!("../../openapi.yaml") };

fn web_file(path: &str) -> Option<WebFile> {
    let (_, content) = WEB_FILES.iter().find(|(file_path, _)| *file_path == path)?;
    let content_type = mime_guess::from_path(path).first_or_octet_stream().to_string();
    Some(WebFile { content_type, content })
}
