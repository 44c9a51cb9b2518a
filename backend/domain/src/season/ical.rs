//! Tasks as an iCalendar feed of all-day events.

use chrono::{DateTime, Days, Utc};
use icalendar::{Calendar, Component, Event, EventLike, Property};

use super::agenda::Todo;

/// How often a calendar app is asked to fetch the feed again: every six hours.
const REFRESH: &str = "PT6H";

/// `server` goes into each event's id, to keep it apart from those of other servers in the same calendar.
pub fn feed(name: &str, todos: &[Todo], server: &str, now: DateTime<Utc>) -> String {
    let mut calendar = Calendar::new();
    // `Calendar::name` would leave `NAME` unescaped, since the library doesn't know that it is text.
    let name = without_control_characters(name);
    calendar.append_property(Property::new("NAME", &name).add_parameter("VALUE", "TEXT").done());
    calendar.append_property(Property::new("X-WR-CALNAME", &name));
    // The first is RFC 7986's, and the second is the older one that Outlook reads.
    calendar.append_property(Property::new("REFRESH-INTERVAL", REFRESH).add_parameter("VALUE", "DURATION").done());
    calendar.append_property(Property::new("X-PUBLISHED-TTL", REFRESH));
    for todo in todos {
        let mut event = Event::new();
        event.uid(&format!("{}@{server}", todo.key)).timestamp(now);
        let tick = if todo.done { "✓ " } else { "" };
        event.summary(&without_control_characters(&format!("{tick}{}", todo.title)));
        // An event's end is the first day that is not part of it.
        event.starts(todo.due_on).ends(todo.due_on + Days::new(1));
        // The day is not shown as busy.
        event.add_property("TRANSP", "TRANSPARENT");
        if !todo.notes.is_empty() {
            event.description(&without_control_characters(&todo.notes));
        }
        if let Some(place) = &todo.object_name {
            event.location(&without_control_characters(place));
        }
        calendar.push(event.done());
    }
    calendar.to_string()
}

/// The format has an escape for a line feed, and none for the other control characters.
fn without_control_characters(text: &str) -> String {
    let with_line_feeds = text.replace("\r\n", "\n").replace('\r', "\n");
    with_line_feeds.replace(|character: char| character.is_control() && character != '\n', " ")
}
