//! Seed lots as a garden's history has them. A deleted lot keeps its row, so history only hides and shows that row.

use diesel::prelude::*;

use super::ledger::{Entity, Part, Recorded};
use crate::{Db, Error, Result, schema::seed_lots};
use domain::{
    history::change_set::EntityKind,
    ids::{GardenId, PlantId, SeedLotId, UserId},
    records::seed::AddedLot,
};

impl Entity for AddedLot {
    const KIND: EntityKind = EntityKind::SeedLot;

    fn key(&self) -> i64 {
        self.id.0
    }

    fn garden_id(&self) -> GardenId {
        self.garden_id
    }

    fn load(db: &mut Db, key: i64) -> Result<Option<Self>> {
        let columns = (seed_lots::garden_id, seed_lots::owner_id, seed_lots::plant_id, seed_lots::edits);
        let query = seed_lots::table.find(key).filter(seed_lots::deleted.eq(false)).select(columns);
        let found = each!(db, |c| query.first::<(Option<i64>, i64, i64, i64)>(c)).optional()?;
        let Some((Some(garden), owner, plant, edits)) = found else { return Ok(None) };
        Ok(Some(Self {
            id: SeedLotId(key),
            garden_id: GardenId(garden),
            owner_id: UserId(owner),
            plant_id: PlantId(plant),
            edits,
        }))
    }

    fn update_row(&self, _: &mut Db, _: Recorded) -> Result<()> {
        Err(Error::Unreadable("a garden's history holds an edit of a seed lot".to_owned()))
    }
}

impl Part for AddedLot {
    /// The lot's row is there already.
    fn insert_row(&mut self, db: &mut Db, _: Recorded) -> Result<()> {
        let shown = (seed_lots::deleted.eq(false), seed_lots::garden_id.eq(self.garden_id.0));
        each!(db, |c| diesel::update(seed_lots::table.find(self.id.0)).set(shown).execute(c))?;
        Ok(())
    }

    fn delete_row(&self, db: &mut Db, _: Recorded) -> Result<()> {
        crate::records::seed_lots::mark_deleted(db, self.id)
    }
}
