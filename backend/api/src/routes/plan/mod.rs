//! The plan: gardens, the objects in them, and what is planted where.

mod batch;
mod filling;
mod gardens;
mod loading;
mod objects;
mod plantings;
mod sun;

use crate::route::Routes;

pub fn register(routes: &mut Routes) {
    gardens::register(routes);
    loading::register(routes);
    batch::register(routes);
    objects::register(routes);
    filling::register(routes);
    plantings::register(routes);
    sun::register(routes);
}
