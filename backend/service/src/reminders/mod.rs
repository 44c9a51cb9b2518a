//! Reminders: what each member chooses to be told, and the channels by which it reaches them.

pub mod channels;
pub mod choices;
