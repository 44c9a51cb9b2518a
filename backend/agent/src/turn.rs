//! The loop: ask the model, run the tools that it calls, hand back the results, until it answers in words.

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::{
    Agent,
    guard::Guard,
    prompt,
    reporter::{Event, Reporter},
    tools::{self, Output},
};
use domain::{
    assistant::chat::{ChatRequest, Step, StopReason},
    text,
};
use llm::{Round, TextEvent, ToolCall, ToolResult};
use service::{Result, turn::Ticket};

/// Of a tool's name, arguments or summary, as kept for people.
const MOST_STEP_CHARS: usize = 2_000;

pub enum Outcome {
    Ended(StopReason),
    Failed(String),
}

pub async fn run(
    agent: &Agent,
    ticket: Ticket,
    request: ChatRequest,
    stop: &CancellationToken,
    reporter: &mut Reporter,
) -> Result<Outcome> {
    let deadline = Instant::now() + agent.bounds.timeout;
    let mut prompt = agent.service.call(move |service| prompt::build(service, ticket, request)).await?;
    let mut guard = Guard::default();

    for _ in 0..agent.bounds.max_steps {
        let mut report = |event: TextEvent| match event {
            TextEvent::Piece(piece) => reporter.text(piece),
            TextEvent::Discard => reporter.retract_text(),
        };
        let reply = tokio::select! {
            biased;
            () = stop.cancelled() => return Ok(Outcome::Ended(StopReason::Stopped)),
            () = tokio::time::sleep_until(deadline) => return Ok(Outcome::Ended(StopReason::Timeout)),
            reply = agent.chain.complete(&prompt, &mut report) => match reply {
                Ok(reply) => reply,
                Err(reasons) => return Ok(Outcome::Failed(format!("No model could answer ({reasons})."))),
            },
        };
        reporter.replied(&reply);
        if reply.calls.is_empty() {
            return Ok(Outcome::Ended(StopReason::Complete));
        }

        // A tool that has begun is never cut short, so that what is reported is what happened.
        let mut outputs = Vec::new();
        for call in &reply.calls {
            if stop.is_cancelled() {
                return Ok(Outcome::Ended(StopReason::Stopped));
            }
            if Instant::now() >= deadline {
                return Ok(Outcome::Ended(StopReason::Timeout));
            }
            outputs.push(use_tool(agent, ticket, call, reporter).await);
        }
        if guard.is_stuck(reply.calls.iter().zip(&outputs)) {
            return Ok(Outcome::Ended(StopReason::Repeating));
        }
        let results = outputs.into_iter().map(|output| ToolResult { ok: output.ok, content: output.content }).collect();
        prompt.rounds.push(Round { reply, results });
    }
    Ok(Outcome::Ended(StopReason::StepCap))
}

async fn use_tool(agent: &Agent, ticket: Ticket, call: &ToolCall, reporter: &mut Reporter) -> Output {
    let parsed = call.parsed_arguments();
    let name = text::shorten(&call.name, MOST_STEP_CHARS);
    let arguments = match &parsed {
        Ok(arguments) if call.arguments.len() <= MOST_STEP_CHARS => arguments.clone(),
        _ => text::shorten(&call.arguments, MOST_STEP_CHARS).into(),
    };
    reporter.send(Event::ToolCall { name: name.clone(), arguments: arguments.clone() });

    let output = match parsed {
        Ok(arguments) => {
            let name = name.clone();
            let work = agent
                .service
                .call(move |service| Ok(tools::call(service, ticket.actor, ticket.garden, &name, arguments)));
            work.await.unwrap_or_else(|error| Output::failed(error.into()))
        }
        Err(error) => {
            Output::failed(tools::Mistake(format!("The arguments are not valid JSON ({error}).\nSend the call again.")))
        }
    };
    reporter.changed |= output.change_set.is_some();
    reporter.step(Step {
        name,
        arguments,
        ok: output.ok,
        summary: text::shorten(&output.summary, MOST_STEP_CHARS),
        change_count: output.change_count,
        warnings: output.warnings.clone(),
    });
    output
}
