//! What a provider's address and a model's name say about where the model runs.

use url::{Host, Url};

/// Whether the address is on the internet, rather than on this machine or a private network.
pub fn is_public(url: &Url) -> bool {
    const PRIVATE_ENDINGS: [&str; 9] =
        [".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".svc", ".ts.net"];
    match url.host() {
        // A name with no dot is `localhost`, or a container's.
        Some(Host::Domain(name)) => name.contains('.') && !PRIVATE_ENDINGS.iter().any(|end| name.ends_with(end)),
        // No hosted provider is reached by a bare IP address.
        Some(Host::Ipv4(_) | Host::Ipv6(_)) | None => false,
    }
}

/// A local Ollama knows a model in Ollama's cloud as `name:cloud` or `name:tag-cloud`. The cloud itself knows it
/// without that suffix. This is `None` if the name has no such suffix.
pub fn without_cloud_suffix(name: &str) -> Option<&str> {
    if name.contains(':') { name.strip_suffix(":cloud").or(name.strip_suffix("-cloud")) } else { None }
}
