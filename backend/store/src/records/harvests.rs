//! The `harvests` table: what was picked, and when.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{
    Db, Error, Result, narrow, read,
    schema::{harvests, plants},
};
use domain::{
    ids::{GardenId, HarvestId, ObjectId, PlantId},
    limits,
    page::Page,
    records::harvest::{Harvest, HarvestFilter},
};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = harvests, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: i64,
    object_id: Option<i64>,
    plant_id: i64,
    harvested_on: NaiveDate,
    grams: Option<f64>,
    item_count: Option<i64>,
    notes: String,
}

fn row(harvest: &Harvest) -> Result<Row> {
    Ok(Row {
        id: harvest.id.0,
        garden_id: harvest.garden_id.0,
        object_id: harvest.object_id.map(|id| id.0),
        plant_id: harvest.plant_id.0,
        harvested_on: harvest.harvested_on,
        grams: harvest.grams,
        item_count: harvest.count.map(i64::from),
        notes: harvest.notes.clone(),
    })
}

impl TryFrom<Row> for Harvest {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            id: HarvestId(row.id),
            garden_id: GardenId(row.garden_id),
            plant_id: PlantId(row.plant_id),
            object_id: row.object_id.map(ObjectId),
            harvested_on: row.harvested_on,
            grams: row.grams,
            count: narrow(row.item_count)?,
            notes: row.notes,
        })
    }
}

stored_record!(Harvest, table: harvests, parents: { Object => object_id });

/// One page of a garden's harvests that match a filter, newest first.
pub fn find(db: &mut Db, garden: GardenId, filter: HarvestFilter, page: Page) -> Result<Vec<Harvest>> {
    let from = filter.from.unwrap_or(limits::FIRST_DAY);
    let to = filter.to.unwrap_or(limits::LAST_DAY);
    read(each!(db, |c| {
        let mut query = harvests::table
            .filter(harvests::garden_id.eq(garden.0))
            .filter(harvests::harvested_on.between(from, to))
            .select(Row::as_select())
            .into_boxed();
        if let Some(object) = filter.object_id {
            query = query.filter(harvests::object_id.eq(object.0));
        }
        if let Some(PlantId(crop)) = filter.plant_id {
            let varieties = plants::table.filter(plants::based_on_id.eq(crop)).select(plants::id);
            query = query.filter(harvests::plant_id.eq(crop).or(harvests::plant_id.eq_any(varieties)));
        }
        newest_first!(query, harvests::harvested_on, harvests::id, page).load(c)
    })?)
}
