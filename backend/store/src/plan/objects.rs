//! The `objects` table: the beds, pots, paths, trees and structures of every garden.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{Db, Error, Result, parse, parse_optional, read, schema::objects};
use domain::{
    ids::{GardenId, ObjectId},
    plan::{
        geometry::{Bounds, X, Y},
        object::{GardenObject, ObjectKind, Shape},
    },
};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = objects, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: i64,
    name: String,
    kind: String,
    shape: String,
    x_cm: f64,
    y_cm: f64,
    width_cm: f64,
    height_cm: f64,
    rotation_deg: f64,
    elevation_cm: f64,
    points: Option<String>,
    z_index: i32,
    color: Option<String>,
    notes: String,
    removed_on: Option<NaiveDate>,
    locked: bool,
    dismissed_checks: String,
    cover: Option<String>,
    heated_to_c: Option<f64>,
    cover_dates: Option<String>,
}

fn row(object: &GardenObject) -> Result<Row> {
    Ok(Row {
        id: object.id.0,
        garden_id: object.garden_id.0,
        name: object.name.clone(),
        kind: object.kind.to_string(),
        shape: object.shape.to_string(),
        x_cm: object.x_cm,
        y_cm: object.y_cm,
        width_cm: object.width_cm,
        height_cm: object.height_cm,
        rotation_deg: object.rotation_deg,
        elevation_cm: object.elevation_cm,
        points: object.points.as_ref().map(serde_json::to_string).transpose()?,
        z_index: object.z_index,
        color: object.color.clone(),
        notes: object.notes.clone(),
        removed_on: object.removed_on,
        locked: object.locked,
        dismissed_checks: serde_json::to_string(&object.dismissed_checks)?,
        cover: object.cover.map(|cover| cover.to_string()),
        heated_to_c: object.heated_to_c,
        cover_dates: object.cover_dates.as_ref().map(serde_json::to_string).transpose()?,
    })
}

impl TryFrom<Row> for GardenObject {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            id: ObjectId(row.id),
            garden_id: GardenId(row.garden_id),
            name: row.name,
            kind: parse(&row.kind)?,
            shape: parse(&row.shape)?,
            x_cm: row.x_cm,
            y_cm: row.y_cm,
            width_cm: row.width_cm,
            height_cm: row.height_cm,
            rotation_deg: row.rotation_deg,
            elevation_cm: row.elevation_cm,
            points: row.points.as_deref().map(serde_json::from_str).transpose()?,
            z_index: row.z_index,
            color: row.color,
            notes: row.notes,
            removed_on: row.removed_on,
            locked: row.locked,
            dismissed_checks: serde_json::from_str(&row.dismissed_checks)?,
            cover: parse_optional(row.cover)?,
            heated_to_c: row.heated_to_c,
            cover_dates: row.cover_dates.as_deref().map(serde_json::from_str).transpose()?,
        })
    }
}

stored_record!(GardenObject, table: objects, parents: {});

/// The objects that still stand on a day, from the bottom of the stack up. With no day, all that ever stood.
pub fn in_garden(db: &mut Db, garden: GardenId, standing_on: Option<NaiveDate>) -> Result<Vec<GardenObject>> {
    let query = objects::table.filter(objects::garden_id.eq(garden.0)).order((objects::z_index, objects::id));
    let mut found: Vec<GardenObject> = read(each!(db, |c| query.select(Row::as_select()).load(c))?)?;
    if let Some(day) = standing_on {
        found.retain(|object| object.stands_on(day));
    }
    Ok(found)
}

/// The objects, removed ones included, that could reach into an area. Those of the kinds in `anywhere` are given
/// wherever they stand, which suits the kinds that cast long shadows.
pub fn around(db: &mut Db, garden: GardenId, area: Bounds, anywhere: [ObjectKind; 2]) -> Result<Vec<GardenObject>> {
    // However an object is turned, no part of it is further than this from its centre.
    let reach = (objects::width_cm + objects::height_cm) / 2.0;
    let is_near_in_x = (objects::x_cm + reach).ge(area.min[X]).and((objects::x_cm - reach).le(area.max[X]));
    let is_near_in_y = (objects::y_cm + reach).ge(area.min[Y]).and((objects::y_cm - reach).le(area.max[Y]));
    // That doesn't hold for a polygon, whose corners may all lie far from its origin.
    let is_polygon = objects::shape.eq(Shape::Polygon.as_str());
    // diesel would not keep this statement prepared if it had a list.
    let is_wanted_anywhere = objects::kind.eq(anywhere[0].as_str()).or(objects::kind.eq(anywhere[1].as_str()));
    let query = objects::table
        .filter(objects::garden_id.eq(garden.0))
        .filter(is_near_in_x.and(is_near_in_y).or(is_polygon).or(is_wanted_anywhere))
        .order((objects::z_index, objects::id));
    read(each!(db, |c| query.select(Row::as_select()).load(c))?)
}

/// The structures that have a cover, removed ones included.
pub fn covering_structures(db: &mut Db, garden: GardenId) -> Result<Vec<GardenObject>> {
    let is_covering = objects::cover.is_not_null().and(objects::kind.eq(ObjectKind::Structure.as_str()));
    load_where!(db, objects, objects::garden_id.eq(garden.0).and(is_covering))
}

/// Removed objects count too.
pub fn count(db: &mut Db, garden: GardenId) -> Result<i64> {
    Ok(each!(db, |c| objects::table.filter(objects::garden_id.eq(garden.0)).count().get_result(c))?)
}
