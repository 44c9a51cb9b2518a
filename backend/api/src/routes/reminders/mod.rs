//! Reminders: what each member chooses to be told, and the channels by which it reaches them.

mod channels;
mod choices;

use crate::route::Routes;

pub use choices::unsubscribe_in_one_click;

pub fn register(routes: &mut Routes) {
    choices::register(routes);
    channels::register(routes);
}
