//! Seed lots as records of a garden's history. A lot belongs to a user, and keeps its row when it is deleted, so history
//! only hides and shows that row.

use diesel::prelude::*;

use super::{ledger::Recorded, stored_record::StoredRecord};
use crate::{Db, Error, Result, read, records::seed_lots::mark_deleted, schema::seed_lots};
use domain::{
    ids::{GardenId, PlantId, SeedLotId, UserId},
    records::seed::AddedLot,
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = seed_lots)]
struct Row {
    id: i64,
    garden_id: Option<i64>,
    owner_id: i64,
    plant_id: i64,
    edits: i64,
}

impl TryFrom<Row> for AddedLot {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let garden =
            row.garden_id.ok_or_else(|| Error::Unreadable("a seed lot is in no garden's history".to_owned()))?;
        Ok(Self {
            id: SeedLotId(row.id),
            garden_id: GardenId(garden),
            owner_id: UserId(row.owner_id),
            plant_id: PlantId(row.plant_id),
            edits: row.edits,
        })
    }
}

impl StoredRecord for AddedLot {
    fn load(db: &mut Db, key: i64) -> Result<Option<Self>> {
        let is_a_record = seed_lots::garden_id.is_not_null().and(seed_lots::deleted.eq(false));
        let mut found: Vec<Self> = load_where!(db, seed_lots, seed_lots::id.eq(key).and(is_a_record))?;
        Ok(found.pop())
    }

    fn load_in_garden(db: &mut Db, garden: GardenId) -> Result<Vec<Self>> {
        load_where!(db, seed_lots, seed_lots::garden_id.eq(garden.0).and(seed_lots::deleted.eq(false)))
    }

    /// The lot's row is there already.
    fn insert_row(&mut self, db: &mut Db, _: Recorded) -> Result<()> {
        let shown = (seed_lots::deleted.eq(false), seed_lots::garden_id.eq(self.garden_id.0));
        each!(db, |c| diesel::update(seed_lots::table.find(self.id.0)).set(shown).execute(c))?;
        Ok(())
    }

    fn update_row(&self, _: &mut Db, _: Recorded) -> Result<()> {
        Err(Error::Unreadable("a garden's history holds an edit of a seed lot".to_owned()))
    }

    fn delete_rows(db: &mut Db, keys: &[i64], _: Recorded) -> Result<()> {
        for key in keys {
            mark_deleted(db, SeedLotId(*key))?;
        }
        Ok(())
    }

    /// A lot stays in its owner's seed box.
    fn delete_with_garden(_: &mut Db, _: GardenId) -> Result<()> {
        Ok(())
    }
}
