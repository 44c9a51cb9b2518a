//! What a revert needs to know of each kind of row.

use super::neighbours::Neighbours;
use crate::{
    Result,
    edit::Edit,
    plan::{attached::Attached, objects, plantings},
    plants,
};
use domain::{
    history::change_set::{EntityKind, Revision},
    ids::PlantId,
    invalid::Invalid,
    plan::{
        garden::Garden,
        ground::{Obstacles, Span},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
    text,
};
use store::history::ledger::{Entity, Part};

pub trait Revertible: Entity + 'static {
    fn validated(self) -> Result<Self, Invalid>;

    fn label(&self, edit: &mut Edit) -> Result<String>;

    /// What it can't come back without, if that has been deleted: "a bed". `current` is the row as it is now.
    fn deleted_parent(&self, _: &mut Edit, _current: Option<&Self>) -> Result<Option<&'static str>> {
        Ok(None)
    }

    /// Takes out a link to something that has gone for good since the revision, and that it can do without. Gives that in words.
    fn drop_dead_link(&mut self, _: &mut Edit, _current: Option<&Self>, _: &Revision) -> Result<Option<&'static str>> {
        Ok(None)
    }

    /// What has taken this row's place since `revision`, in words. `current` is the row as it is now.
    fn usurper(
        &self,
        _: &mut Edit,
        _: &mut Neighbours,
        _current: Option<&Self>,
        _revision: &Revision,
        _group: &[Revision],
    ) -> Result<Option<String>> {
        Ok(None)
    }
}

pub trait Removable: Revertible + Part {
    /// Why no revert may remove it.
    fn must_stay(&self, _: &mut Edit) -> Result<Option<String>> {
        Ok(None)
    }

    /// What would go with it, in words.
    fn children(&self, _: &mut Edit) -> Result<Option<String>> {
        Ok(None)
    }

    fn remove(&self, edit: &mut Edit) -> Result<()> {
        Ok(edit.ledger.delete(self)?)
    }
}

impl Revertible for Garden {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(self.name.clone())
    }

    fn drop_dead_link(&mut self, edit: &mut Edit, _: Option<&Self>, _: &Revision) -> Result<Option<&'static str>> {
        let Some(backdrop) = self.backdrop else { return Ok(None) };
        if store::records::photos::garden_of(edit.db(), backdrop.photo_id)?.is_some() {
            return Ok(None);
        }
        self.backdrop = None;
        Ok(Some("its background picture, which has been erased"))
    }
}

impl Revertible for GardenObject {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(self.name.clone())
    }
}

impl Removable for GardenObject {
    fn children(&self, edit: &mut Edit) -> Result<Option<String>> {
        let plantings = store::plan::plantings::in_object(edit.db(), self.id, None)?;
        let known = plants::of_all(edit.db(), &plantings)?;
        let mut labels: Vec<_> =
            plants::pair(&plantings, &known).iter().map(|(planting, plant)| planting.label(plant)).collect();
        labels.extend(Attached::to_object(edit, self.id)?.in_words());
        Ok((!labels.is_empty()).then(|| text::list(&labels, 3)))
    }

    fn remove(&self, edit: &mut Edit) -> Result<()> {
        objects::delete_with_plantings(edit, self).map(drop)
    }
}

impl Revertible for Planting {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, edit: &mut Edit) -> Result<String> {
        let what = Self::label(self, &plants::get(edit.db(), self.plant_id)?);
        Ok(match edit.find::<GardenObject>(self.object_id.0)? {
            Some(object) => format!("{what} in {}", object.name),
            None => what,
        })
    }

    fn deleted_parent(&self, edit: &mut Edit, current: Option<&Self>) -> Result<Option<&'static str>> {
        if edit.find::<GardenObject>(self.object_id.0)?.is_none() {
            return Ok(Some("a bed"));
        }
        deleted_plant(edit, self.plant_id, current.map(|row| row.plant_id))
    }

    fn drop_dead_link(
        &mut self,
        edit: &mut Edit,
        current: Option<&Self>,
        revision: &Revision,
    ) -> Result<Option<&'static str>> {
        let Some(lot) = self.seed_lot_id else { return Ok(None) };
        let has_it_now = current.is_some_and(|row| row.seed_lot_id == Some(lot));
        if has_it_now || !store::records::seed_lots::is_deleted_since(edit.db(), lot, revision.position)? {
            return Ok(None);
        }
        self.seed_lot_id = None;
        Ok(Some("its seed lot, which has been deleted"))
    }

    /// Crowding that was there before the revision, or is there already, is not the revert's doing.
    fn usurper(
        &self,
        edit: &mut Edit,
        neighbours: &mut Neighbours,
        current: Option<&Self>,
        revision: &Revision,
        group: &[Revision],
    ) -> Result<Option<String>> {
        let near = neighbours.near(edit, self, current.is_some())?;
        let (restored, current) = (Ground::of(self), current.map(Ground::of));
        for id in near {
            let Some(other) = edit.find::<Self>(id.0)? else { continue };
            let own = group.iter().any(|tied| (tied.entity, tied.entity_id) == (EntityKind::Planting, other.id.0));
            if own
                || !restored.is_shared_by(&other)
                || current.as_ref().is_some_and(|ground| ground.is_shared_by(&other))
            {
                continue;
            }
            if !as_it_was(edit, &other, revision)?.is_some_and(|then| restored.is_shared_by(&then)) {
                return Ok(Some(other.label(&plants::get(edit.db(), other.plant_id)?)));
            }
        }
        Ok(None)
    }
}

impl Removable for Planting {
    fn children(&self, edit: &mut Edit) -> Result<Option<String>> {
        Ok(Attached::to_planting(edit, self.id)?.in_words().pop())
    }

    fn remove(&self, edit: &mut Edit) -> Result<()> {
        plantings::remove(edit, self)
    }
}

/// For a row that would be of `plant`, and is of `current` now. The plants of a deleted account count as there, since
/// the gardens that it shared go on using them.
pub fn deleted_plant(edit: &mut Edit, plant: PlantId, current: Option<PlantId>) -> Result<Option<&'static str>> {
    if current == Some(plant) {
        return Ok(None);
    }
    let is_deleted = match store::plants::get(edit.db(), plant)? {
        Some((Plant { owner_id: Some(owner), .. }, true)) => store::accounts::users::get(edit.db(), owner)?.is_some(),
        found => found.is_none(),
    };
    Ok(is_deleted.then_some("a plant"))
}

/// The ground that a planting is shown on, and the days it is shown there.
struct Ground<'a> {
    planting: &'a Planting,
    places: std::cell::OnceCell<Obstacles>,
}

impl<'a> Ground<'a> {
    fn of(planting: &'a Planting) -> Self {
        Self { planting, places: std::cell::OnceCell::new() }
    }

    fn is_shared_by(&self, other: &Planting) -> bool {
        let span = |planting: &Planting| Span { from: planting.planted_on, until: planting.removed_on };
        self.planting.object_id == other.object_id
            && span(self.planting).overlaps(&span(other))
            && self.places.get_or_init(|| Obstacles::new([self.planting])).touch(other)
    }
}

/// A planting as it stood when `revision` was written, if it existed then.
fn as_it_was(edit: &mut Edit, planting: &Planting, revision: &Revision) -> Result<Option<Planting>> {
    let later =
        store::history::revisions::of_row_since(edit.db(), EntityKind::Planting, planting.id.0, revision.position)?;
    if later.first().is_some_and(|first| first.before.is_none()) {
        return Ok(None);
    }
    let mut fields = planting.fields()?;
    later.into_iter().rev().filter_map(|revision| revision.before).for_each(|before| fields.extend(before));
    Ok(Some(Planting::from_fields(&fields)?))
}
