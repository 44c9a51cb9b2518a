//! `pansy doctor`: tries each model of the chain on its own.

use std::time::Instant;

use serde_json::json;

use crate::{Failure, settings::Assistant};
use agent::tools;
use llm::{Chain, Model, Prompt};

const PROBE_TOOL: &str = "find_plant";

pub async fn run(assistant: Assistant) -> Result<(), Failure> {
    let mut unwell = 0;
    for (spec, resolved) in &assistant.models {
        println!("{spec}");
        let healthy = match resolved {
            Ok(model) => report("resolves", Ok(String::new())) && examine(model, &assistant).await,
            Err(error) => report("resolves", Err(error.to_string())),
        };
        unwell += usize::from(!healthy);
    }
    if !assistant.enabled {
        println!("PANSY_AGENT_ENABLED is false, so the server will not use any of them.");
    }
    if unwell == 0 {
        Ok(())
    } else {
        Err(format!("{unwell} of {} models can't be used", assistant.models.len()).into())
    }
}

async fn examine(model: &Model, assistant: &Assistant) -> bool {
    let chain = match Chain::new(vec![model.clone()], assistant.stall) {
        Ok(chain) => chain,
        Err(error) => return report("answers", Err(error.to_string())),
    };
    let ask = async |request: &str, tools| {
        let prompt =
            Prompt { instructions: "You help a gardener.", tools, request: request.to_owned(), ..Prompt::default() };
        let start = Instant::now();
        let reply = tokio::time::timeout(assistant.bounds.timeout, chain.complete(&prompt, &mut |_| {})).await;
        let reply = reply.map_err(|_| "it took longer than a turn may".to_owned())?;
        let reply = reply.map_err(|why| why.strip_prefix(&format!("{}: ", model.spec)).unwrap_or(&why).to_owned())?;
        Ok::<_, String>((reply, format!(" ({:.1} s)", start.elapsed().as_secs_f64())))
    };
    if !report("answers", ask("Reply with one word: ready", Vec::new()).await.map(|(_, took)| took)) {
        return false;
    }
    let probe = tools::all().iter().filter(|tool| tool.spec.name == PROBE_TOOL).map(|tool| tool.spec.clone()).collect();
    let called =
        ask("Search the plant catalog for garlic.", probe).await.and_then(|(reply, took)| match reply.calls.first() {
            None => Err("it answered in words; choose a model that supports tools".to_owned()),
            Some(call)
                if call.name == PROBE_TOOL && call.parsed_arguments().unwrap_or(json!({}))["query"].is_string() =>
            {
                Ok(took)
            }
            Some(_) => Err("it called a tool that it was not given, or with the wrong arguments".to_owned()),
        });
    report("calls a tool", called)
}

fn report(check: &str, result: Result<String, String>) -> bool {
    match &result {
        Ok(remark) => println!("  {check}: yes{remark}"),
        Err(why) => println!("  {check}: no, {why}"),
    }
    result.is_ok()
}
