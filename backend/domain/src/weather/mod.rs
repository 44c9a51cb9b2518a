//! The coming days' weather, and what it means for a garden's plants. `docs/weather.md` explains the figures.

pub mod alerts;
pub mod cold_spell;
mod exposure;
pub mod forecast;
pub mod report;
#[cfg(test)]
mod tests;
