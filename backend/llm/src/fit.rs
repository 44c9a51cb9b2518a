//! Making a prompt fit a model's context.

use std::borrow::Cow;

use crate::{Exchange, Prompt, spec::Protocol, tools};

const SHORTENED_RESULT_CHARS: usize = 240;

/// A count that errs high for common tokenizers: a token for up to five letters, and one for each
/// digit, mark, byte beyond ASCII, and space before a digit.
pub fn estimate_tokens(text: &str) -> usize {
    let letters: usize = text.split(|c: char| !c.is_ascii_alphabetic()).map(|word| word.len().div_ceil(5)).sum();
    let gaps = text.as_bytes().windows(2).filter(|pair| pair[0] == b' ' && pair[1].is_ascii_digit()).count();
    letters + gaps + text.bytes().filter(|byte| !byte.is_ascii_alphabetic() && *byte != b' ').count()
}

fn exchange_size(exchange: &Exchange) -> usize {
    estimate_tokens(&exchange.user) + estimate_tokens(&exchange.assistant) + 10
}

pub fn size(prompt: &Prompt) -> usize {
    let rounds = prompt.rounds.iter().flat_map(|round| {
        let calls = round.reply.calls.iter().map(|call| call.arguments.as_str());
        calls.chain(round.results.iter().map(|result| result.content.as_str())).chain([round.reply.text.as_str()])
    });
    let texts = rounds.chain([prompt.instructions, prompt.request.as_str()]);
    // JSON's marks merge well, so the tools count by their length.
    let tools = serde_json::to_vec(&tools::offer(Protocol::OpenAi, &prompt.tools)).map_or(0, |json| json.len() / 4);
    texts.map(|text| estimate_tokens(text) + 10).sum::<usize>()
        + tools
        + prompt.history.iter().map(exchange_size).sum::<usize>()
}

/// Drops the oldest exchanges, then shortens the oldest tool results. The instructions, the tools
/// and the request are never touched, so the result may still be over.
pub fn fit(prompt: &Prompt, budget: usize) -> Cow<'_, Prompt> {
    let mut excess = size(prompt).saturating_sub(budget);
    if excess == 0 {
        return Cow::Borrowed(prompt);
    }
    let mut fitted = prompt.clone();
    fitted.history.retain(|exchange| {
        let keep = excess == 0;
        excess = excess.saturating_sub(exchange_size(exchange));
        keep
    });
    for result in fitted.rounds.iter_mut().flat_map(|round| &mut round.results) {
        if let Some((end, _)) = result.content.char_indices().nth(SHORTENED_RESULT_CHARS).filter(|_| excess > 0) {
            excess = excess.saturating_sub(estimate_tokens(&result.content[end..]));
            result.content.replace_range(end.., "… [shortened]");
        }
    }
    Cow::Owned(fitted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Reply, Round, ToolResult};

    #[test]
    fn a_line_full_of_numbers_is_not_underestimated() {
        // As counted by SmolLM2's tokenizer, which takes digits one by one.
        assert!(estimate_tokens(r#"- "Plot 12" (id 22): bed, 2.44 m x 1.22 m; 128 "Garlic""#) >= 37);
    }

    #[test]
    fn old_exchanges_go_first_then_old_results_and_never_the_instructions() {
        let words = "word ".repeat(500);
        let round = Round { reply: Reply::default(), results: vec![ToolResult { ok: true, content: words.clone() }] };
        let prompt = Prompt {
            instructions: "the rules",
            history: ["old", "new"].map(|user| Exchange { user: user.into(), assistant: words.clone() }).to_vec(),
            request: "the request".into(),
            rounds: vec![round.clone(), round],
            ..Prompt::default()
        };
        let fitted = fit(&prompt, size(&prompt) - 100);
        assert_eq!((fitted.history.len(), fitted.history[0].user.as_str()), (1, "new"));
        assert_eq!(fitted.rounds[0].results[0].content, words);

        let fitted = fit(&prompt, 800);
        assert!(fitted.history.is_empty() && size(&fitted) <= 800);
        assert!(fitted.rounds[0].results[0].content.ends_with("[shortened]"));
        assert_eq!(fitted.rounds[1].results[0].content, words);

        let fitted = fit(&prompt, 0);
        assert_eq!((fitted.instructions, fitted.request.as_str()), ("the rules", "the request"));
    }
}
