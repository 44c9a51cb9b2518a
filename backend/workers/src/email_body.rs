//! Lays a letter out as an email, in plain text and in HTML. The HTML loads nothing, and all its text is escaped.

use html_escape::{encode_double_quoted_attribute, encode_text};

use domain::reminders::letter::{Link, Section};
use service::reminders::channels::Outgoing;

// Many mail programs drop a style sheet, so each element has its own style.
const PAGE: &str = "margin:0;padding:16px 12px;background:#f5f1e8;color:#2b2a26;\
    font:16px/1.5 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;overflow-wrap:anywhere";
const CARD: &str =
    "max-width:540px;margin:0 auto;padding:20px;background:#fffdf8;border:1px solid #e2dccd;border-radius:12px";
const TITLE: &str = "margin:0 0 12px;font:600 22px/1.3 Georgia,serif";
const HEADING: &str = "margin:18px 0 4px;font-size:16px";
const PARAGRAPH: &str = "margin:0 0 10px";
const LIST: &str = "margin:0;padding-left:22px";
const BUTTON: &str = "display:inline-block;margin-top:18px;padding:11px 20px;background:#3f6b3a;color:#ffffff;\
    border-radius:8px;font-weight:600;text-decoration:none";
const SMALL_PRINT: &str = "max-width:540px;margin:12px auto 0;font-size:13px;text-align:center;color:#5f5b50";

fn small_print(outgoing: &Outgoing) -> Vec<Link> {
    let unsubscribe = outgoing.unsubscribe_url.as_ref().map(|url| Link::new("Stop email about this garden", url));
    outgoing.letter.credit.clone().into_iter().chain(unsubscribe).collect()
}

pub fn plain(outgoing: &Outgoing) -> String {
    let mut blocks = vec![outgoing.letter.plain_body()];
    for Link { label, url } in outgoing.letter.link.iter().chain(&small_print(outgoing)) {
        blocks.push(format!("{label}:\n{url}"));
    }
    blocks.join("\n\n") + "\n"
}

pub fn html(outgoing: &Outgoing) -> String {
    let letter = &outgoing.letter;
    let mut card = element("h1", TITLE, letter.title.as_ref().unwrap_or(&letter.subject));
    for Section { heading, paragraph, items } in &letter.sections {
        if let Some(heading) = heading {
            card += &element("h2", HEADING, heading);
        }
        if let Some(paragraph) = paragraph {
            card += &element("p", PARAGRAPH, paragraph);
        }
        if !items.is_empty() {
            let items = String::from_iter(items.iter().map(|item| element("li", "margin:2px 0", item)));
            card += &format!("<ul style=\"{LIST}\">{items}</ul>\n");
        }
    }
    if let Some(link) = &letter.link {
        card += &anchor(link, BUTTON);
    }
    let small_print =
        Vec::from_iter(small_print(outgoing).iter().map(|link| anchor(link, "color:inherit"))).join(" · ");
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"><title>{}</title></head>\n\
         <body style=\"{PAGE}\"><div style=\"{CARD}\">\n{card}</div>\n\
         <p style=\"{SMALL_PRINT}\">{small_print}</p></body></html>\n",
        encode_text(&letter.subject)
    )
}

fn element(tag: &str, style: &str, text: &str) -> String {
    // A line must not break between a temperature and its unit.
    let escaped = encode_text(text).replace(" °", "&nbsp;°");
    format!("<{tag} style=\"{style}\">{escaped}</{tag}>\n")
}

fn anchor(Link { label, url }: &Link, style: &str) -> String {
    format!("<a href=\"{}\" style=\"{style}\">{}</a>", encode_double_quoted_attribute(url), encode_text(label))
}
