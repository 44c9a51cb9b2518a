//! Tasks as an iCalendar feed of all-day events.

use chrono::{DateTime, Days, Utc};
use icalendar::{Calendar, Component, Event, EventLike};

use super::agenda::Todo;

pub fn feed(name: &str, todos: &[Todo], server: &str, now: DateTime<Utc>) -> String {
    // The format has an escape for a line feed, and none for other control characters.
    let plain =
        |text: &str| text.replace("\r\n", "\n").replace('\r', "\n").replace(|c: char| c.is_control() && c != '\n', " ");
    let mut calendar = Calendar::new();
    calendar.name(name);
    for todo in todos {
        let mut event = Event::new();
        event.uid(&format!("{}@{server}", todo.key)).timestamp(now);
        event.summary(&plain(&format!("{}{}", if todo.done { "✓ " } else { "" }, todo.title)));
        // The end is the first day that is not part of it.
        event.starts(todo.due_on).ends(todo.due_on + Days::new(1)).add_property("TRANSP", "TRANSPARENT");
        if !todo.notes.is_empty() {
            event.description(&plain(&todo.notes));
        }
        if let Some(place) = &todo.object_name {
            event.location(place);
        }
        calendar.push(event.done());
    }
    calendar.to_string()
}
