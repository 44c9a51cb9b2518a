use crate::support::*;

fn numbered(count: usize, entry: impl Fn(usize) -> String) -> String {
    (1..=count).map(entry).collect()
}

#[tokio::test]
async fn a_loop_is_cut_off_soon_after_it_starts() {
    let advice = ["Water the beans well. ", "Mulch the bed in spring. ", "Then check for slugs. "];
    let paragraph = numbered(25, |bed| format!("Bed {bed} needs some compost. "));
    for (text, most_bytes_shown) in [
        ("and the kale ".repeat(1_000), 800),
        ("I have planted the garlic for you.\n".repeat(300), 800),
        (numbered(300, |number| format!("{number}. Check the soil for moisture.\n")), 1_600),
        (numbered(400, |number| advice[number.count_ones() as usize % 3].to_owned()), 1_800),
        (paragraph.repeat(20), 3_500),
        ("\n".repeat(10_000), 0),
        ("| kale ".repeat(2_000), 2_600),
        (format!("<think>{}", "Wait, let me check again. ".repeat(400)), 0),
    ] {
        let server = Server::scripted(vec![Response::says_in_pieces(&text, 5)]);
        let mut caller = Caller::new(&server);
        assert_says(caller.ask(&prompt()).await.unwrap_err(), "repeating itself");
        assert!(caller.pieces.concat().len() <= most_bytes_shown, "{}", caller.pieces.concat());
        assert_eq!(server.request_count(), 1);
    }
}

#[tokio::test]
async fn a_loop_in_arguments_in_reasoning_or_of_whole_calls_is_cut_off() {
    let call = |index: usize, arguments: &str| {
        let function = json!({ "name": "add_task", "arguments": arguments });
        json!({ "tool_calls": [{ "index": index, "function": function }] })
    };
    for deltas in [
        vec![call(0, r#""kale", "leek", "#); 100],
        vec![json!({ "reasoning_content": "Hmm, or perhaps not. " }); 100],
        (0..20).map(|index| call(index, r#"{"title": "Weed"}"#)).collect(),
    ] {
        let server = Server::scripted(vec![Response::deltas(&deltas)]);
        assert_says(Caller::new(&server).ask(&prompt()).await.unwrap_err(), "repeating itself");
    }
}

#[tokio::test]
async fn long_lists_tables_and_drawings_are_left_alone() {
    let care = "  - Water deeply once a week, and more often in a dry spell.\n  - Mulch with straw. Weed by hand.\n";
    for text in [
        numbered(200, |bed| format!("- Bed {bed}: garlic, planted on 12 October. It needs no water yet.\n")),
        numbered(60, |bed| format!("**Plot {bed}**\n{care}\n")),
        numbered(100, |week| format!("| Week {week} | – | – | sow | – | – | – | – | – | – | – | – |\n")),
        "| Garlic | Garlic | Garlic | Garlic | Garlic | Garlic | Garlic | Garlic |\n".repeat(16),
        format!("{}\n", "🧄 ".repeat(16)).repeat(16),
        numbered(60, |bed| format!("Bed {bed} needs some compost. ")).repeat(3),
    ] {
        let server = Server::scripted(vec![Response::says_in_pieces(&text, 7)]);
        assert_eq!(Caller::new(&server).ask(&prompt()).await.unwrap().text, text);
    }
}

#[tokio::test]
async fn a_model_may_think_for_much_longer_than_it_may_talk() {
    let ramble = numbered(3_000, |bed| format!("Then bed {bed}. "));
    let thinks = Response::says_in_pieces(&format!("<think>{ramble}</think>Yes."), 2_000);
    let mut caller = Caller::new(&Server::scripted(vec![thinks, Response::says_in_pieces(&ramble, 2_000)]));
    assert_eq!(caller.ask(&prompt()).await.unwrap().text, "Yes.");
    assert_says(caller.ask(&prompt()).await.unwrap_err(), "did not end");
}
