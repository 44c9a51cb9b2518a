//! Copying one table between databases. The tables are read from the schema, so none can be forgotten.

use super::cells;
use crate::{Db, Error, Result, database::migrations::VERSIONS_TABLE};

const BATCH_ROWS: usize = 200;
const BATCH_BYTES: usize = 4 * 1024 * 1024;

pub struct Table {
    name: String,
    /// Names and declared types.
    columns: Vec<(String, String)>,
    /// Whether the database gives out its ids.
    counted: bool,
}

/// The tables of a SQLite database that the migrations have just made, each after those that it refers to.
pub fn of(db: &mut Db) -> Result<Vec<Table>> {
    let (mut waiting, mut tables) = (Vec::new(), Vec::<Table>::new());
    for name in db.table_names()?.into_iter().filter(|name| name != VERSIONS_TABLE) {
        let parents = db.texts(&format!("SELECT \"table\" AS text FROM pragma_foreign_key_list('{name}')"))?;
        waiting.push((Table::read(db, name)?, parents));
    }
    while !waiting.is_empty() {
        let placed = |name: &String| tables.iter().any(|table| table.name == *name);
        let ready =
            waiting.iter().position(|(table, parents)| parents.iter().all(|it| *it == table.name || placed(it)));
        let ready = ready.ok_or_else(|| Error::Unreadable("the tables refer to each other in a circle".to_owned()))?;
        tables.push(waiting.remove(ready).0);
    }
    Ok(tables)
}

impl Table {
    fn read(db: &mut Db, name: String) -> Result<Self> {
        let mut ask = |what: &str| db.texts(&format!("SELECT {what} AS text FROM pragma_table_info('{name}')"));
        let (names, types) = (ask("name")?, ask("iif(pk = 1 AND type = 'INTEGER', 'BIGINT', type)")?);
        let counted = ask("name || pk || type")?.iter().any(|column| column == "id1INTEGER");
        Ok(Self { columns: names.into_iter().zip(types).collect(), name, counted })
    }

    /// A query for a value that is not of its column's type. SQLite stores any, and would read it as 0.
    pub fn faults(&self) -> String {
        let table = &self.name;
        let case = |(name, kind): &(String, String)| {
            // Unqualified, the name of a missing column would be taken for a text.
            let value = format!("{table}.\"{name}\"");
            let fits = match kind.as_str() {
                "DATE" => format!("date({value}) IS {value}"),
                "TIMESTAMP" => format!("datetime({value}) IS NOT NULL"),
                "DOUBLE" => format!("typeof({value}) = 'real'"),
                "TEXT" | "BLOB" => format!("upper(typeof({value})) = '{kind}'"),
                _ => format!("typeof({value}) = 'integer'"),
            };
            format!("WHEN NOT ({value} IS NULL OR {fits}) THEN 'a row of {table} has a bad {name}' ")
        };
        let cases: String = self.columns.iter().map(case).collect();
        format!("SELECT text FROM (SELECT CASE {cases} END AS text FROM {table}) WHERE text IS NOT NULL LIMIT 1")
    }

    pub fn count(&self, db: &mut Db) -> Result<u64> {
        number(db, &format!("SELECT CAST(count(*) AS TEXT) AS text FROM {}", self.name))
    }

    pub fn clear(&self, db: &mut Db) -> Result<()> {
        db.run(&format!("DELETE FROM {}", self.name))
    }

    /// In the order of ids, so that a variety comes after its crop. `copied` hears of each batch of rows.
    pub fn copy(&self, from: &mut Db, to: &mut Db, copied: &mut dyn FnMut(usize)) -> Result<()> {
        let list = |of: fn(&(String, String)) -> String| self.columns.iter().map(of).collect::<Vec<_>>().join(", ");
        let typed = list(|(name, kind)| format!("\"{name}\" AS \"{kind}\""));
        let into = format!("{} ({})", self.name, list(|(name, _)| format!("\"{name}\"")));
        let (mut batch, mut bytes) = (Vec::new(), 0);
        cells::each_row(from, &format!("SELECT {typed} FROM {} ORDER BY 1", self.name), |row| {
            bytes += row.bytes();
            batch.push(row);
            if batch.len() == BATCH_ROWS || bytes >= BATCH_BYTES {
                copied(cells::insert(to, &into, std::mem::take(&mut batch))?);
                bytes = 0;
            }
            Ok(())
        })?;
        copied(cells::insert(to, &into, batch)?);
        if self.counted { self.copy_counter(from, to) } else { Ok(()) }
    }

    /// It may be past the largest id there is: a deleted row's id is kept free, for the revert that brings it back.
    fn copy_counter(&self, from: &mut Db, to: &mut Db) -> Result<()> {
        let (name, sequence) = (&self.name, format!("pg_get_serial_sequence('{}', 'id')", self.name));
        let read = match from {
            Db::Sqlite(_) => format!("SELECT CAST(seq AS TEXT) AS text FROM sqlite_sequence WHERE name = '{name}'"),
            // From the sequence itself: `pg_sequences` hides it, with no error, from a role that can only read.
            Db::Postgres(_) => {
                let found = from.texts(&format!("SELECT {sequence} AS text"))?.concat();
                format!("SELECT (last_value - (NOT is_called)::int)::text AS text FROM {found}")
            }
        };
        let last = number(from, &read)?;
        to.run(&match to {
            Db::Sqlite(_) => format!(
                "DELETE FROM sqlite_sequence WHERE name = '{name}'; INSERT INTO sqlite_sequence VALUES ('{name}', {last})"
            ),
            Db::Postgres(_) => format!("SELECT setval({sequence}, {}, {})", last.max(1), last > 0),
        })
    }
}

/// 0 when there is no row.
fn number(db: &mut Db, sql: &str) -> Result<u64> {
    let parse = |text: String| text.parse().map_err(|_| Error::Unreadable(format!("{text:?} is no count")));
    db.texts(sql)?.pop().map_or(Ok(0), parse)
}
