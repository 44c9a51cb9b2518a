//! From the names that people use to rows. An ambiguous name is an error that lists the candidates,
//! never a guess.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::{Context, Mistake, Name, Result};
use crate::{
    domain::{
        garden::GardenView,
        object::{GardenObject, ObjectKind},
        plant::Plant,
        planting::Planting,
        search::{self, Match},
        text::{self, words},
    },
    service::plan::FullGarden,
};

const MOST_CANDIDATES: usize = 8;

/// Something that can be asked for by name or id.
trait Named {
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

fn listed<'a, T: Named + 'a>(items: impl IntoIterator<Item = &'a T>) -> String {
    let labels: Vec<_> =
        items.into_iter().map(T::label).map(|(name, id)| format!("{} (id {id})", text::shorten(name, 60))).collect();
    if labels.is_empty() { "none".to_owned() } else { text::list(&labels, MOST_CANDIDATES) }
}

/// The one that matches, or `None` if none does.
fn only<'a, T: Named>(name: &Name, found: impl IntoIterator<Item = &'a T>) -> Result<Option<&'a T>> {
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

fn by_id_or_name<'a, T: Named>(name: &Name, among: &'a [T]) -> Result<Option<&'a T>> {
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

/// By id, by name, by part of its name, or by what grows there.
pub fn object<'a>(plan: &'a FullGarden, name: &Name, day: NaiveDate) -> Result<&'a GardenObject> {
    if let Some(object) = by_id_or_name(name, &plan.objects)? {
        return Ok(object);
    }
    let filler = words("the my our with of in bed patch plot pot box container row");
    let mut asked = words(&name.text);
    asked.retain(|word| !filler.contains(word));

    let patches = plan.patches();
    let growing = |when: &dyn Fn(&Planting) -> bool| -> HashSet<_> {
        let there = patches.iter().filter(|(planting, plant)| when(planting) && is_a(plant, &asked));
        there.map(|(planting, _)| planting.object_id).collect()
    };
    let mut holding = growing(&|planting| planting.is_active(day) || planting.is_active(plan.today));
    if holding.is_empty() {
        holding = growing(&|_| true);
    }
    let named =
        |object: &GardenObject| search::matches(&asked, &object.name).is_some_and(|found| found <= Match::Words);
    let found = plan.objects.iter().filter(|object| !name.surely_id && (named(object) || holding.contains(&object.id)));
    only(name, found)?.or_else(|| outermost(plan, &asked, day)).ok_or_else(|| {
        let mut all: Vec<_> = plan.objects.iter().collect();
        all.sort_by_key(|object| !object.kind.takes_plants());
        Mistake(format!("This garden has no object '{}'.\nIt has: {}.", name.text, listed(all)))
    })
}

/// "The west bed", if one bed lies wholly further that way than the centre of every other.
fn outermost<'a>(plan: &'a FullGarden, asked: &[String], day: NaiveDate) -> Option<&'a GardenObject> {
    let ways = [("west", 0, -1.0), ("east", 0, 1.0), ("north", 1, -1.0), ("south", 1, 1.0)];
    let (_, axis, sign) = ways.into_iter().find(|(way, ..)| words(way) == asked)?;
    let mut beds: Vec<_> =
        plan.objects.iter().filter(|object| object.kind == ObjectKind::Bed && object.stands_on(day)).collect();
    let centre = |bed: &GardenObject| [bed.x_cm, bed.y_cm][axis] * sign;
    beds.sort_by(|a, b| centre(b).total_cmp(&centre(a)));
    let [first, second, ..] = beds[..] else { return None };
    first.footprint().iter().all(|corner| corner[axis] * sign > centre(second)).then_some(first)
}

/// Whether a plant is what the words ask for: "German red garlic" is garlic, and garlic chives are not.
fn is_a(plant: &Plant, asked: &[String]) -> bool {
    !asked.is_empty() && plant.synonyms.iter().chain([&plant.name]).any(|name| words(name).ends_with(asked))
}

/// By id, or by name or synonym in any case or number.
pub fn plant(context: &Context, name: &Name) -> Result<Plant> {
    let all = context.service.plants(context.actor, Some(context.garden()), None)?;
    if let Some(plant) = by_id_or_name(name, &all)? {
        return Ok(plant.clone());
    }
    let near = search::plants(&name.text, &all);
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

/// A plant among those planted in an object.
pub fn plant_in(plan: &FullGarden, object: &GardenObject, name: &Name) -> Result<Plant> {
    let ids: HashSet<_> = plan
        .plantings
        .iter()
        .filter(|view| view.planting.object_id == object.id)
        .map(|view| view.planting.plant_id)
        .collect();
    let there: Vec<_> = plan.plants.iter().filter(|plant| ids.contains(&plant.id)).cloned().collect();
    let asked = words(&name.text);
    let found = match by_id_or_name(name, &there)? {
        None => only(name, there.iter().filter(|plant| is_a(plant, &asked)))?,
        found => found,
    };
    found
        .cloned()
        .ok_or_else(|| Mistake(format!("{} has no '{}'.\nIt has: {}.", object.name, name.text, listed(&there))))
}
