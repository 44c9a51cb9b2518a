//! Revisions, and the commits that group them by transaction.

use diesel::{
    dsl::{count_star, sum},
    prelude::*,
    sql_types::{Nullable, Text},
};

use crate::{
    CHUNK, Db, Error, Result, parse, read,
    schema::{change_sets, commits, revisions},
};
use domain::{
    assistant::goal_loop::conditions::Touched,
    history::{
        change::Change,
        change_set::{EntityKind, Revision},
    },
    ids::{ChangeSetId, GardenId, GoalLoopId},
};

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = revisions, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    change_set_id: i64,
    seq: i64,
    entity: String,
    entity_id: i64,
    tied: bool,
    fields_before: Option<String>,
    fields_after: Option<String>,
}

/// A revision with its fields as the JSON that is stored, which takes far less memory than the parsed fields.
pub struct StoredRevision {
    pub entity: EntityKind,
    pub entity_id: i64,
    pub before: Option<String>,
    pub after: Option<String>,
    pub tied: bool,
    pub position: i64,
}

impl StoredRevision {
    pub fn parse(&self) -> Result<Revision> {
        Ok(Revision {
            entity: self.entity,
            entity_id: self.entity_id,
            before: self.before.as_deref().map(serde_json::from_str).transpose()?,
            after: self.after.as_deref().map(serde_json::from_str).transpose()?,
            tied: self.tied,
            position: self.position,
        })
    }
}

impl TryFrom<Row> for StoredRevision {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            entity: parse(&row.entity)?,
            entity_id: row.entity_id,
            before: row.fields_before,
            after: row.fields_after,
            tied: row.tied,
            position: row.id,
        })
    }
}

impl TryFrom<Row> for Revision {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        StoredRevision::try_from(row)?.parse()
    }
}

pub(crate) fn insert(
    db: &mut Db,
    garden: GardenId,
    seq: i64,
    change_set: ChangeSetId,
    changes: &[Change],
    list: &[StoredRevision],
) -> Result<()> {
    let commit = (
        commits::garden_id.eq(garden.0),
        commits::seq.eq(seq),
        commits::change_set_id.eq(change_set.0),
        commits::changes.eq(serde_json::to_string(changes)?),
    );
    each!(db, |c| diesel::insert_into(commits::table).values(commit).execute(c))?;
    let row = |revision: &StoredRevision| Row {
        id: 0,
        change_set_id: change_set.0,
        seq,
        entity: revision.entity.to_string(),
        entity_id: revision.entity_id,
        tied: revision.tied,
        fields_before: revision.before.clone(),
        fields_after: revision.after.clone(),
    };
    for chunk in list.chunks(CHUNK) {
        let rows: Vec<_> = chunk.iter().map(row).collect();
        each!(db, |c| match &rows[..] {
            // diesel keeps this statement prepared, and not the other.
            [row] => diesel::insert_into(revisions::table).values(row).execute(c),
            _ => diesel::insert_into(revisions::table).values(&rows).execute(c),
        })?;
    }
    Ok(())
}

/// The revisions that meet a condition, oldest first.
macro_rules! oldest_first {
    ($db:expr, $condition:expr) => {
        read(each!($db, |c| revisions::table.filter($condition).order(revisions::id).select(Row::as_select()).load(c))?)
    };
}

pub fn of_change_set(db: &mut Db, id: ChangeSetId) -> Result<Vec<Revision>> {
    oldest_first!(db, revisions::change_set_id.eq(id.0))
}

/// Some of a change set's revisions, oldest first. Tied revisions are never on two pages.
pub enum RevisionPage {
    Loaded(Vec<StoredRevision>),
    /// Their positions.
    ToLoad(Vec<i64>),
}

impl RevisionPage {
    pub fn load(self, db: &mut Db) -> Result<Vec<StoredRevision>> {
        match self {
            Self::Loaded(revisions) => Ok(revisions),
            Self::ToLoad(positions) => oldest_first!(db, revisions::id.eq_any(&positions)),
        }
    }
}

/// A change set's revisions, oldest first, in pages so that those of a large import are never all in memory.
pub fn pages(db: &mut Db, id: ChangeSetId) -> Result<Vec<RevisionPage>> {
    // This is the order of their ids too, and the index has it.
    let own = revisions::table.filter(revisions::change_set_id.eq(id.0)).order((revisions::seq, revisions::id));
    let first: Vec<Row> = each!(db, |c| own.limit(CHUNK as i64 + 1).select(Row::as_select()).load(c))?;
    if first.len() <= CHUNK {
        return Ok(vec![RevisionPage::Loaded(read(first)?)]);
    }
    let (mut pages, mut positions) = (Vec::new(), Vec::new());
    for (position, tied) in each!(db, |c| own.select((revisions::id, revisions::tied)).load::<(i64, bool)>(c))? {
        if positions.len() >= CHUNK && !tied {
            pages.push(RevisionPage::ToLoad(std::mem::take(&mut positions)));
        }
        positions.push(position);
    }
    pages.push(RevisionPage::ToLoad(positions));
    Ok(pages)
}

/// The rows that a change set wrote.
pub fn rows_of_change_set(db: &mut Db, id: ChangeSetId) -> Result<Touched> {
    let own = revisions::table.filter(revisions::change_set_id.eq(id.0));
    let rows: Vec<(String, i64)> = each!(db, |c| own.select((revisions::entity, revisions::entity_id)).load(c))?;
    rows.into_iter().map(|(entity, key)| Ok((parse(&entity)?, key))).collect()
}

pub fn of_commit(db: &mut Db, id: ChangeSetId, seq: i64) -> Result<Vec<Revision>> {
    oldest_first!(db, revisions::change_set_id.eq(id.0).and(revisions::seq.eq(seq)))
}

define_sql_function!(fn octet_length(text: Nullable<Text>) -> Nullable<diesel::sql_types::Integer>);

/// How many revisions it has, and their bytes.
pub fn size_of_commit(db: &mut Db, id: ChangeSetId, seq: i64) -> Result<(i64, i64)> {
    let own = revisions::table.filter(revisions::change_set_id.eq(id.0).and(revisions::seq.eq(seq)));
    let bytes = (sum(octet_length(revisions::fields_before)), sum(octet_length(revisions::fields_after)));
    let (count, (before, after)): (i64, (Option<i64>, Option<i64>)) =
        each!(db, |c| own.select((count_star(), bytes)).get_result(c))?;
    Ok((count, before.unwrap_or(0) + after.unwrap_or(0)))
}

/// What has happened to a row after the revision at `position`.
pub fn of_row_since(db: &mut Db, entity: EntityKind, key: i64, position: i64) -> Result<Vec<Revision>> {
    oldest_first!(
        db,
        revisions::entity.eq(entity.as_str()).and(revisions::entity_id.eq(key)).and(revisions::id.gt(position))
    )
}

pub fn rows_of_loop(db: &mut Db, goal_loop: GoalLoopId) -> Result<Touched> {
    let own = revisions::table.inner_join(change_sets::table).filter(change_sets::goal_loop_id.eq(goal_loop.0));
    let rows: Vec<(String, i64)> =
        each!(db, |c| own.select((revisions::entity, revisions::entity_id)).distinct().load(c))?;
    rows.into_iter().map(|(entity, key)| Ok((parse(&entity)?, key))).collect()
}

pub fn changes(db: &mut Db, id: ChangeSetId) -> Result<Vec<Change>> {
    let query = commits::table.filter(commits::change_set_id.eq(id.0)).order(commits::seq).select(commits::changes);
    let mut changes = Vec::new();
    for json in each!(db, |c| query.load::<String>(c))? {
        changes.extend(serde_json::from_str::<Vec<Change>>(&json)?);
    }
    Ok(changes)
}

/// Up to `limit` commits after a `seq`, oldest first.
pub fn commits_since(db: &mut Db, garden: GardenId, seq: i64, limit: i64) -> Result<Vec<(i64, ChangeSetId)>> {
    let query = commits::table
        .filter(commits::garden_id.eq(garden.0))
        .filter(commits::seq.gt(seq))
        .order(commits::seq)
        .limit(limit);
    let rows: Vec<(i64, i64)> = each!(db, |c| query.select((commits::seq, commits::change_set_id)).load(c))?;
    Ok(rows.into_iter().map(|(seq, id)| (seq, ChangeSetId(id))).collect())
}
