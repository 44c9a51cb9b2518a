use crate::support::*;

/// Has one model, under this name.
fn ollama_with(name: &'static str) -> Server {
    Server::new(move |path, body| {
        if path != "/api/chat" || body["model"] != name {
            return Response::new(404, json!({ "error": format!("model {} not found", body["model"]) }));
        }
        Response::new(200, json!({ "message": { "content": "Hello." }, "done": true, "done_reason": "stop" }))
    })
}

fn cloud_caller(server: &Server) -> Caller {
    Caller::for_chain(&[("ollama-cloud/glm-5.2:cloud", server.settings())])
}

#[tokio::test]
async fn the_cloud_is_asked_for_the_model_without_its_suffix() {
    let server = ollama_with("glm-5.2");
    assert_eq!(cloud_caller(&server).ask(&prompt()).await.unwrap().model, "ollama-cloud/glm-5.2:cloud");
    assert_eq!(server.request_count(), 1);
}

#[tokio::test]
async fn a_local_ollama_that_stands_in_for_the_cloud_gets_the_suffix() {
    cloud_caller(&ollama_with("glm-5.2:cloud")).ask(&prompt()).await.unwrap();
}

#[tokio::test]
async fn a_model_that_needs_a_paid_plan_is_not_blamed_on_the_key() {
    let refusal = json!({ "error": "this model requires a subscription, upgrade for access" });
    let server = Server::scripted(vec![Response::new(403, refusal)]);
    let failure = cloud_caller(&server).ask(&prompt()).await.unwrap_err();
    assert!(failure.0[0].why.starts_with("the model needs a paid plan (HTTP 403)"), "{failure}");
    assert_eq!(server.request_count(), 1);
}
