//! Tries each of the assistant's models on its own: whether its spec resolves to a provider, whether it answers,
//! and whether it can call a tool.

use std::time::{Duration, Instant};

use crate::settings::{Assistant, ConfiguredModel};
use agent::tools;
use llm::{Chain, Model, Prompt, Reply, ToolSpec};

/// The one tool that the model is offered, to see whether it can call any.
const PROBE_TOOL: &str = "find_plant";

pub async fn try_each(assistant: &Assistant) -> Result<(), String> {
    let mut unusable = 0;
    for configured in &assistant.models {
        println!("{}", configured.spec);
        if let Err(why) = examine(configured, assistant).await {
            println!("  {}: no, {}", why.check, why.reason);
            unusable += 1;
        }
    }
    if !assistant.enabled {
        println!("PANSY_AGENT_ENABLED is false, so the server will not use any of them.");
    }
    if unusable > 0 {
        return Err(format!("{unusable} of {} models can't be used", assistant.models.len()));
    }
    Ok(())
}

struct FailedCheck {
    check: &'static str,
    reason: String,
}

fn failed(check: &'static str, reason: impl ToString) -> FailedCheck {
    FailedCheck { check, reason: reason.to_string() }
}

/// Prints each check that passes, and stops at the first that doesn't.
async fn examine(configured: &ConfiguredModel, assistant: &Assistant) -> Result<(), FailedCheck> {
    let model = configured.resolved.as_ref().map_err(|error| failed("resolves", error))?;
    println!("  resolves: yes");

    let began = Instant::now();
    ask(model, assistant, "Reply with one word: ready", Vec::new()).await.map_err(|why| failed("answers", why))?;
    print_passed("answers", began.elapsed());

    let began = Instant::now();
    try_tool_call(model, assistant).await.map_err(|why| failed("calls a tool", why))?;
    print_passed("calls a tool", began.elapsed());
    Ok(())
}

fn print_passed(check: &str, took: Duration) {
    println!("  {check}: yes ({:.1} s)", took.as_secs_f64());
}

async fn try_tool_call(model: &Model, assistant: &Assistant) -> Result<(), String> {
    let offered =
        tools::all().iter().filter(|tool| tool.spec.name == PROBE_TOOL).map(|tool| tool.spec.clone()).collect();
    let reply = ask(model, assistant, "Search the plant catalog for garlic.", offered).await?;
    let Some(call) = reply.calls.first() else {
        return Err("it answered in words; choose a model that supports tools".to_owned());
    };
    let has_query = call.parsed_arguments().is_ok_and(|arguments| arguments["query"].is_string());
    if call.name != PROBE_TOOL || !has_query {
        return Err("it called a tool that it was not given, or with the wrong arguments".to_owned());
    }
    Ok(())
}

/// Sends one request to this model alone, with no other to fail over to.
async fn ask(model: &Model, assistant: &Assistant, request: &str, tools: Vec<ToolSpec>) -> Result<Reply, String> {
    let chain = Chain::new(vec![model.clone()], assistant.stall).map_err(|error| error.to_string())?;
    let prompt =
        Prompt { instructions: "You help a gardener.", tools, request: request.to_owned(), ..Prompt::default() };
    match tokio::time::timeout(assistant.bounds.timeout, chain.complete(&prompt, &mut |_| {})).await {
        Ok(Ok(reply)) => Ok(reply),
        // The model's name has been printed already.
        Ok(Err(llm::NoReply(failures))) => {
            Err(failures.into_iter().map(|failed| failed.why).collect::<Vec<_>>().join("; "))
        }
        Err(_timed_out) => Err("it took longer than a turn may".to_owned()),
    }
}
