//! Estimates a prompt's size in tokens, and cuts it down to fit a model's context.

use std::borrow::Cow;

use crate::{
    Exchange, Model, Prompt, Reply, Round,
    protocols::{offered_tools::offer_tools, replay::is_own_round},
    spec::Protocol,
};

const SHORTENED_RESULT_CHARS: usize = 240;
/// The tokens that a protocol is taken to add around each piece of text.
const FRAMING_TOKENS: usize = 10;

/// Errs high for common tokenizers. It counts a token for up to five letters, and one for each digit, punctuation mark,
/// byte beyond ASCII, and space before a digit.
pub fn estimate_tokens(text: &str) -> usize {
    let for_words: usize = text.split(|c: char| !c.is_ascii_alphabetic()).map(|word| word.len().div_ceil(5)).sum();
    let spaces_before_digits =
        text.as_bytes().windows(2).filter(|pair| pair[0] == b' ' && pair[1].is_ascii_digit()).count();
    let other_bytes = text.bytes().filter(|byte| !byte.is_ascii_alphabetic() && *byte != b' ').count();
    for_words + spaces_before_digits + other_bytes
}

fn exchange_tokens(exchange: &Exchange) -> usize {
    estimate_tokens(&exchange.user) + estimate_tokens(&exchange.assistant) + FRAMING_TOKENS
}

fn framed_tokens(text: &str) -> usize {
    estimate_tokens(text) + FRAMING_TOKENS
}

fn words_and_calls_tokens(reply: &Reply) -> usize {
    let for_calls: usize = reply.calls.iter().map(|call| framed_tokens(&call.arguments)).sum();
    framed_tokens(&reply.text) + for_calls
}

/// The thinking that goes back to the model with one of its own rounds. If it came encrypted or as a summary, only the
/// server's count of the reply's tokens tells its size.
fn thinking_tokens(round: &Round, model: &Model) -> usize {
    let reply = &round.reply;
    if reply.echo.is_empty() || !is_own_round(round, model) {
        return 0;
    }
    // No thinking outgrows the context, whatever a server claims.
    let counted = usize::try_from(reply.output_tokens).unwrap_or(usize::MAX).min(model.context);
    counted.saturating_sub(words_and_calls_tokens(reply)).max(estimate_tokens(reply.reasoning()))
}

pub fn prompt_tokens(prompt: &Prompt, model: &Model) -> usize {
    let mut tokens = framed_tokens(prompt.instructions) + framed_tokens(&prompt.request);
    // Tokenizers merge JSON's punctuation well, so the tools are counted at four bytes to a token.
    let tools_json = serde_json::to_vec(&offer_tools(Protocol::OpenAi, &prompt.tools)).unwrap_or_default();
    tokens += tools_json.len() / 4;
    for exchange in &prompt.history {
        tokens += exchange_tokens(exchange);
    }
    for round in &prompt.rounds {
        tokens += words_and_calls_tokens(&round.reply) + thinking_tokens(round, model);
        for result in &round.results {
            tokens += framed_tokens(&result.content);
        }
    }
    tokens
}

/// Drops the oldest exchanges, then the oldest thinking, and then shortens the oldest tool results, until the prompt
/// fits in `budget` tokens. The instructions, the tools and the request are never touched, so it may still be too
/// large.
pub fn fit_to_budget<'a>(prompt: &'a Prompt, model: &Model, budget: usize) -> Cow<'a, Prompt> {
    let mut excess = prompt_tokens(prompt, model).saturating_sub(budget);
    if excess == 0 {
        return Cow::Borrowed(prompt);
    }
    let mut fitted = prompt.clone();
    while excess > 0 && !fitted.history.is_empty() {
        let oldest = fitted.history.remove(0);
        excess = excess.saturating_sub(exchange_tokens(&oldest));
    }
    for round in &mut fitted.rounds {
        let thinking = thinking_tokens(round, model);
        if excess > 0 && thinking > 0 {
            round.reply.echo.clear();
            excess = excess.saturating_sub(thinking);
        }
    }
    for result in fitted.rounds.iter_mut().flat_map(|round| &mut round.results) {
        if excess == 0 {
            break;
        }
        if let Some((cut_at, _)) = result.content.char_indices().nth(SHORTENED_RESULT_CHARS) {
            excess = excess.saturating_sub(estimate_tokens(&result.content[cut_at..]));
            result.content.replace_range(cut_at.., "… [shortened]");
        }
    }
    Cow::Owned(fitted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ToolResult;

    #[test]
    fn a_line_full_of_numbers_is_not_underestimated() {
        // As counted by SmolLM2's tokenizer, which takes digits one by one.
        assert!(estimate_tokens(r#"- "Plot 12" (id 22): bed, 2.44 m x 1.22 m; 128 "Garlic""#) >= 37);
    }

    #[test]
    fn old_exchanges_go_first_then_old_results_and_never_the_instructions() {
        let model = crate::resolve("ollama/x", &Default::default()).unwrap();
        let words = "word ".repeat(500);
        let round = Round { reply: Reply::default(), results: vec![ToolResult { ok: true, content: words.clone() }] };
        let prompt = Prompt {
            instructions: "the rules",
            history: ["old", "new"].map(|user| Exchange { user: user.into(), assistant: words.clone() }).to_vec(),
            request: "the request".into(),
            rounds: vec![round.clone(), round],
            ..Prompt::default()
        };
        let fitted = fit_to_budget(&prompt, &model, prompt_tokens(&prompt, &model) - 100);
        assert_eq!((fitted.history.len(), fitted.history[0].user.as_str()), (1, "new"));
        assert_eq!(fitted.rounds[0].results[0].content, words);

        let fitted = fit_to_budget(&prompt, &model, 800);
        assert!(fitted.history.is_empty() && prompt_tokens(&fitted, &model) <= 800);
        assert!(fitted.rounds[0].results[0].content.ends_with("[shortened]"));
        assert_eq!(fitted.rounds[1].results[0].content, words);

        let fitted = fit_to_budget(&prompt, &model, 0);
        assert_eq!((fitted.instructions, fitted.request.as_str()), ("the rules", "the request"));
    }
}
