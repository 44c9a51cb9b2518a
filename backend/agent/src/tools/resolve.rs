//! Finds the garden, the plant or the object that a name or an id stands for. An ambiguous name is never guessed at:
//! it is an error that lists the candidates.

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
/// Words for a group of crops, each with the one that most people mean by it.
const USUAL_KINDS: [(&str, &str); 6] = [
    ("beans", "Bush bean"),
    ("peppers", "Sweet pepper"),
    ("squash", "Summer squash"),
    ("corn", "Sweet corn"),
    ("salad", "Lettuce"),
    ("berries", "Strawberry"),
];

/// Something that can be asked for by name or id.
pub(super) trait Named {
    const KIND: &'static str;
    fn name(&self) -> &str;
    fn id(&self) -> i64;
}

impl Named for GardenObject {
    const KIND: &'static str = "object";

    fn name(&self) -> &str {
        &self.name
    }

    fn id(&self) -> i64 {
        self.id.0
    }
}

impl Named for Plant {
    const KIND: &'static str = "plant";

    fn name(&self) -> &str {
        &self.name
    }

    fn id(&self) -> i64 {
        self.id.0
    }
}

impl Named for GardenView {
    const KIND: &'static str = "garden";

    fn name(&self) -> &str {
        &self.garden.name
    }

    fn id(&self) -> i64 {
        self.garden.id.0
    }
}

/// Lists the first few items by name and id, for an error message.
pub(super) fn list_with_ids<'a, T: Named + 'a>(items: impl IntoIterator<Item = &'a T>) -> String {
    let label = |item: &T| format!("{} (id {})", text::shorten(item.name(), 60), item.id());
    let labels: Vec<_> = items.into_iter().map(label).collect();
    if labels.is_empty() { "none".to_owned() } else { text::list(&labels, MOST_CANDIDATES) }
}

/// The one match for a name, or `None` if there is none. Several matches are an error.
pub(super) fn at_most_one<'a, T: Named>(
    name: &Name,
    matches: impl IntoIterator<Item = &'a T>,
) -> Result<Option<&'a T>> {
    let matches: Vec<_> = matches.into_iter().collect();
    match matches[..] {
        [] => Ok(None),
        [one] => Ok(Some(one)),
        [first, ..] => Err(Mistake::new(format!(
            "'{}' could be more than one {}.\nIt could be: {}. Which one is meant? An id will do, as in 'id {}'.",
            name.text,
            T::KIND,
            list_with_ids(matches),
            first.id(),
        ))),
    }
}

/// Finds an item by its id or its whole name. Case and plurals don't matter.
pub(super) fn by_id_or_name<'a, T: Named>(name: &Name, among: &'a [T]) -> Result<Option<&'a T>> {
    let asked_words = words(&name.text);
    let has_name =
        |item: &T| item.name() == name.text || (!asked_words.is_empty() && words(item.name()) == asked_words);
    let matches = among.iter().filter(|item| Some(item.id()) == name.id || (!name.surely_id && has_name(item)));
    at_most_one(name, matches)
}

/// The name may be left out if there is only one garden.
pub fn find_garden<'a>(name: Option<&Name>, among: &'a [GardenView]) -> Result<&'a GardenView> {
    let found = match (name, among) {
        (Some(name), _) => by_id_or_name(name, among)?,
        (None, [one]) => Some(one),
        (None, _) => None,
    };
    found.ok_or_else(|| {
        Mistake::new(format!("Say which garden, in the garden argument. The gardens are: {}.", list_with_ids(among)))
    })
}

/// Finds a plant by its id, its name or a synonym. Case and plurals don't matter.
pub fn find_plant(context: &Context, name: &Name) -> Result<Plant> {
    let plants = context.plants()?;
    if let Some(plant) = by_id_or_name(name, plants)? {
        return Ok(plant.clone());
    }
    let similar = search::plants(&name.text, plants);
    if !name.surely_id {
        let by_synonym = similar.iter().filter(|(how, _)| *how == Match::Synonym).map(|(_, plant)| *plant);
        if let Some(plant) = at_most_one(name, by_synonym)? {
            return Ok(plant.clone());
        }
    }
    if let [(Match::Typo, plant), others @ ..] = &similar[..]
        && others.iter().all(|(_, other)| other.crop() == plant.id)
    {
        return Ok((*plant).clone());
    }
    // "Raddishes" is a slip for the radish, and only part of the daikon's other name.
    let asked = words(&name.text);
    let is_its_name_mistyped = |plant: &&Plant| {
        words(&plant.name).len() == asked.len() && search::matches(&asked, &plant.name) == Some(Match::Typo)
    };
    if let Some((Match::Typo, _)) = similar.first()
        && let [plant] = Vec::from_iter(similar.iter().map(|(_, plant)| *plant).filter(is_its_name_mistyped))[..]
    {
        return Ok(plant.clone());
    }
    if similar.is_empty() {
        return Err(Mistake::new(format!(
            "There is no plant '{}'.\nLook with find_plant, or add it with create_plant.",
            name.text
        )));
    }
    Err(Mistake::new(format!(
        "No plant is called just '{}'.\nIt could be: {}. Which one is meant? create_plant adds a new one.",
        name.text,
        list_with_ids(similar.iter().map(|(_, plant)| *plant)),
    )))
}

/// For a list of crops, where a question about each would hold up the rest. "Beans" are the most usual kind.
pub fn find_usual_plant(context: &Context, name: &Name) -> Result<Plant> {
    let usual = USUAL_KINDS.iter().find(|(group, _)| words(group) == words(&name.text));
    match usual {
        Some((_, kind)) => find_plant(context, &Name::from_text(kind)),
        None => find_plant(context, name),
    }
}
