mod accounts;
mod admin;
mod guards;
mod invitations;
mod matrix;
mod oidc;
mod public_links;
mod revoking;
mod sharing;

use crate::support::*;

fn log_in(client: &Client, name: &str, password: &str) -> Response {
    client.send("POST", "/auth/login", json!({ "email": format!("{name}@example.com"), "password": password }))
}

fn register(server: &Server, name: &str, invite: &Value) -> Response {
    let account = json!({ "email": format!("{name}@example.com"), "password": PASSWORD, "invite": invite });
    server.visitor().send("POST", "/auth/register", account)
}

fn signed_in(server: &Server, response: &Response) -> Client {
    server.visitor().with("Cookie", response.cookie())
}

/// The first account, `admin@example.com`.
fn admin(server: &Server) -> Client {
    signed_in(server, &register(server, "admin", &server.logged("register?invite=").into()))
}

fn id_of(user: &Client) -> Value {
    user.get("/me")["id"].clone()
}
