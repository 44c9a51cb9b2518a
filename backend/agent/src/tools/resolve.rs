//! From the names that people use to rows. An ambiguous name is an error that lists the candidates,
//! never a guess.

use super::{Context, Mistake, Name, Result};
use domain::{
    plan::{garden::GardenView, object::GardenObject},
    plants::{
        plant::Plant,
        search::{self, Match},
    },
    text::{self, words},
};

const MOST_CANDIDATES: usize = 8;

/// Something that can be asked for by name or id.
pub(super) trait Named {
    const KIND: &'static str;
    fn label(&self) -> (&str, i64);
}

impl Named for GardenObject {
    const KIND: &'static str = "object";
    fn label(&self) -> (&str, i64) {
        (&self.name, self.id.0)
    }
}

impl Named for Plant {
    const KIND: &'static str = "plant";
    fn label(&self) -> (&str, i64) {
        (&self.name, self.id.0)
    }
}

impl Named for GardenView {
    const KIND: &'static str = "garden";
    fn label(&self) -> (&str, i64) {
        (&self.garden.name, self.garden.id.0)
    }
}

pub(super) fn listed<'a, T: Named + 'a>(items: impl IntoIterator<Item = &'a T>) -> String {
    let labels: Vec<_> =
        items.into_iter().map(T::label).map(|(name, id)| format!("{} (id {id})", text::shorten(name, 60))).collect();
    if labels.is_empty() { "none".to_owned() } else { text::list(&labels, MOST_CANDIDATES) }
}

/// The one that matches, or `None` if none does.
pub(super) fn only<'a, T: Named>(name: &Name, found: impl IntoIterator<Item = &'a T>) -> Result<Option<&'a T>> {
    match Vec::from_iter(found)[..] {
        [] => Ok(None),
        [one] => Ok(Some(one)),
        ref several => Err(Mistake(format!(
            "'{}' could be more than one {}.\nIt could be: {}. Ask the user which, or give its id, as in 'id {}'.",
            name.text,
            T::KIND,
            listed(several.iter().copied()),
            several[0].label().1,
        ))),
    }
}

pub(super) fn by_id_or_name<'a, T: Named>(name: &Name, among: &'a [T]) -> Result<Option<&'a T>> {
    let asked = words(&name.text);
    let is_it = |item: &&T| {
        let (its_name, id) = item.label();
        Some(id) == name.id
            || (!name.surely_id && (its_name == name.text || (!asked.is_empty() && words(its_name) == asked)))
    };
    only(name, among.iter().filter(is_it))
}

pub fn garden<'a>(name: Option<&Name>, among: &'a [GardenView]) -> Result<&'a GardenView> {
    let found = match (name, among) {
        (Some(name), _) => by_id_or_name(name, among)?,
        (None, [one]) => Some(one),
        (None, _) => None,
    };
    found.ok_or_else(|| {
        Mistake(format!("Say which garden, in the garden argument. The gardens are: {}.", listed(among)))
    })
}

/// By id, or by name or synonym in any case or number.
pub fn plant(context: &Context, name: &Name) -> Result<Plant> {
    let all = context.plants()?;
    if let Some(plant) = by_id_or_name(name, all)? {
        return Ok(plant.clone());
    }
    let near = search::plants(&name.text, all);
    let synonyms =
        near.iter().filter(|(found, _)| *found == Match::Synonym && !name.surely_id).map(|(_, plant)| *plant);
    only(name, synonyms)?.cloned().ok_or_else(|| {
        Mistake(match near[..] {
            [] => format!("There is no plant '{}'.\nLook with find_plant, or add it with create_plant.", name.text),
            _ => format!(
                "No plant is called just '{}'.\nIt could be: {}. Ask the user which, or add it with create_plant.",
                name.text,
                listed(near.iter().map(|(_, plant)| *plant)),
            ),
        })
    })
}
