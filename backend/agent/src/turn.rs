//! The loop of one turn: ask the model, run the tools that it calls and hand back the results, until it answers.

use std::sync::Arc;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::{
    Agent, closing,
    message::Message,
    missed_work,
    prompt::{self, Opening},
    repeat_guard::RepeatGuard,
    reporter::{Event, Reporter},
    tools::{self, Call, Output, view},
};
use domain::{
    assistant::chat::{ChatRequest, Step, StepEffect, StopReason},
    text,
};
use llm::{Round, TextEvent, ToolCall, ToolResult};
use service::{Result, turn::RunPermit};

/// How much of a tool's name, arguments or summary is kept for people to read.
const MOST_STEP_CHARS: usize = 2_000;

pub enum TurnOutcome {
    Ended(StopReason),
    /// It holds the reason, in words for the user.
    Failed(String),
}

pub async fn take_turn(
    agent: &Agent,
    permit: RunPermit,
    request: ChatRequest,
    stop: &CancellationToken,
    reporter: &mut Reporter,
) -> Result<TurnOutcome> {
    let deadline = Instant::now() + agent.bounds.timeout;
    let Opening { mut prompt, message, offered } =
        agent.service.call(move |service| prompt::open_turn(service, permit, request)).await?;
    let message = Arc::new(message);
    let mut open_groups = Vec::new();
    let mut guard = RepeatGuard::default();

    for _ in 0..agent.bounds.max_steps {
        let mut report = |event: TextEvent| match event {
            TextEvent::Piece(piece) => reporter.add_text(piece),
            TextEvent::Discard => reporter.retract_text(),
        };
        let reply = tokio::select! {
            biased;
            () = stop.cancelled() => return Ok(TurnOutcome::Ended(StopReason::Stopped)),
            () = tokio::time::sleep_until(deadline) => return Ok(TurnOutcome::Ended(StopReason::Timeout)),
            reply = agent.chain.complete(&prompt, &mut report) => reply,
        };
        let can_do_without_tools = message.only_asks() && prompt.rounds.is_empty() && !prompt.tools.is_empty();
        let reply = match reply {
            Ok(reply) => reply,
            Err(reasons) if can_do_without_tools && reasons.has_one_that_kept_repeating() => {
                reporter.retract_text();
                prompt::ask_for_words_alone(&mut prompt);
                continue;
            }
            Err(reasons) => return Ok(TurnOutcome::Failed(format!("No model could answer ({reasons})."))),
        };
        if can_do_without_tools && reply.calls.is_empty() && closing::opens_with_a_call(&reply.text) {
            reporter.retract_text();
            reporter.finish_model_call(&reply);
            prompt::ask_for_words_alone(&mut prompt);
            continue;
        }
        let is_first_reply = prompt.rounds.is_empty() && !prompt.history.is_empty();
        if is_first_reply
            && reply.calls.is_empty()
            && missed_work::talks_instead_of_acting(&message, offered, &reply.text)
        {
            reporter.retract_text();
            reporter.finish_model_call(&reply);
            prompt::drop_earlier_replies(&mut prompt);
            continue;
        }
        let mut last_words = reply.text.clone();
        if reply.calls.is_empty() {
            let own_words = closing::without_echo(&reply.text, &message).unwrap_or(&reply.text);
            last_words = closing::without_calls_as_text(own_words, &message).unwrap_or_else(|| own_words.to_owned());
        }
        if last_words != reply.text {
            reporter.retract_text();
            reporter.add_text(&last_words);
        }
        reporter.finish_model_call(&reply);
        if reply.calls.is_empty() {
            let progress = reporter.progress();
            reporter.add_text(&closing::what_is_left_unsaid(&last_words, &progress.steps));
            return Ok(TurnOutcome::Ended(StopReason::Complete));
        }

        // A tool that has begun is never cut short, so that what is reported is what happened.
        let mut outputs = Vec::new();
        for call in &reply.calls {
            if stop.is_cancelled() {
                return Ok(TurnOutcome::Ended(StopReason::Stopped));
            }
            if Instant::now() >= deadline {
                return Ok(TurnOutcome::Ended(StopReason::Timeout));
            }
            outputs.push(use_tool(agent, permit, &message, call, reporter).await);
        }
        guard.record_round(&reply.calls, &outputs);
        if guard.is_stuck() {
            return Ok(TurnOutcome::Ended(StopReason::Repeating));
        }
        for group in outputs.iter().filter_map(|output| output.opened_group) {
            open_groups.push(group);
            prompt.tools = view::in_view(offered, &open_groups);
        }
        if prompt.rounds.is_empty() {
            let called: Vec<_> = reply.calls.iter().map(|call| call.name.as_str()).collect();
            if let Some(reminder) = missed_work::jobs_left(&message, offered, &called)
                && let Some(last) = outputs.pop()
            {
                outputs.push(if last.effect == StepEffect::Changed { last.with_next_step(&reminder) } else { last });
            }
        }
        prompt.accepts_silence |= outputs.iter().any(|output| output.effect == StepEffect::Changed);
        let results = outputs.into_iter().map(|output| ToolResult { ok: output.ok, content: output.content }).collect();
        prompt.rounds.push(Round { reply, results });
    }
    Ok(TurnOutcome::Ended(StopReason::StepCap))
}

/// Runs one of the model's calls, and reports the call and its result.
async fn use_tool(
    agent: &Agent,
    permit: RunPermit,
    message: &Arc<Message>,
    call: &ToolCall,
    reporter: &mut Reporter,
) -> Output {
    let parsed = call.parsed_arguments();
    let name = text::shorten(&call.name, MOST_STEP_CHARS);
    // Arguments that are too long or are not JSON are shown as text.
    let shown_arguments = match &parsed {
        Ok(arguments) if call.arguments.len() <= MOST_STEP_CHARS => arguments.clone(),
        _ => text::shorten(&call.arguments, MOST_STEP_CHARS).into(),
    };
    reporter.send(Event::ToolCall { name: name.clone(), arguments: shown_arguments.clone() });

    let output = match parsed {
        Ok(arguments) => {
            let (name, message) = (name.clone(), message.clone());
            let RunPermit { actor, garden, .. } = permit;
            let work = agent.service.call(move |service| {
                Ok(tools::call(service, Call { actor, garden, message: &message, name: &name, arguments }))
            });
            work.await.unwrap_or_else(|error| Output::failed(error.into()))
        }
        Err(_) => Output::failed(tools::Mistake::new("The arguments are not valid JSON.\nSend the call again.")),
    };
    let is_fruitless_write = output.effect == StepEffect::Read && tools::is_a_write(&name);
    reporter.has_changed_garden |= output.change_set.is_some();
    reporter.add_step(Step {
        name,
        arguments: shown_arguments,
        ok: output.ok,
        summary: text::shorten(&output.summary, MOST_STEP_CHARS),
        change_count: output.change_count,
        effect: if is_fruitless_write { StepEffect::Unchanged } else { output.effect },
        warnings: output.warnings.clone(),
    });
    output
}
