//! Copying one table between databases. The tables are read from the schema, so none can be forgotten.

use super::cells;
use crate::{Db, Error, Result, database::migrations::VERSIONS_TABLE};

const BATCH_ROWS: usize = 200;
const BATCH_BYTES: usize = 4 * 1024 * 1024;

pub struct Table {
    name: String,
    columns: Vec<Column>,
    /// Whether the database gives out its ids, from a counter that must be copied too.
    has_id_counter: bool,
}

struct Column {
    name: String,
    /// As SQLite's schema declares it, such as `TEXT`.
    sql_type: String,
}

/// The tables of a SQLite database that the migrations have just made, each after those that it refers to.
pub fn parents_first(db: &mut Db) -> Result<Vec<Table>> {
    let mut waiting = Vec::new();
    for name in db.table_names()?.into_iter().filter(|name| name != VERSIONS_TABLE) {
        let mut parents = db.texts(&format!("SELECT \"table\" AS text FROM pragma_foreign_key_list('{name}')"))?;
        parents.retain(|parent| *parent != name);
        waiting.push((Table::read(db, name)?, parents));
    }
    let mut ordered = Vec::<Table>::new();
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let Some(ready) = waiting.iter().position(|(_, parents)| parents.iter().all(is_placed)) else {
            return Err(Error::Unreadable("the tables refer to each other in a circle".to_owned()));
        };
        let (table, _) = waiting.remove(ready);
        ordered.push(table);
    }
    Ok(ordered)
}

impl Table {
    fn read(db: &mut Db, name: String) -> Result<Self> {
        let from_columns = format!("FROM pragma_table_info('{name}')");
        let names = db.texts(&format!("SELECT name AS text {from_columns}"))?;
        // SQLite needs a counted id to be declared INTEGER, but it has 64 bits.
        let is_counted_id = "pk = 1 AND type = 'INTEGER'";
        let types = db.texts(&format!("SELECT iif({is_counted_id}, 'BIGINT', type) AS text {from_columns}"))?;
        let counted = db.texts(&format!("SELECT name AS text {from_columns} WHERE name = 'id' AND {is_counted_id}"))?;
        let columns = names.into_iter().zip(types).map(|(name, sql_type)| Column { name, sql_type }).collect();
        Ok(Self { name, columns, has_id_counter: !counted.is_empty() })
    }

    /// A query that finds a value of the wrong type for its column. SQLite stores such a value, and reads it as 0.
    pub fn type_check_query(&self) -> String {
        let table = &self.name;
        let case = |Column { name, sql_type }: &Column| {
            // Without the table's name, SQLite would take the name of a missing column for a string.
            let value = format!("{table}.\"{name}\"");
            let fits = match sql_type.as_str() {
                "DATE" => format!("date({value}) IS {value}"),
                "TIMESTAMP" => format!("datetime({value}) IS NOT NULL"),
                "DOUBLE" => format!("typeof({value}) = 'real'"),
                "TEXT" | "BLOB" => format!("upper(typeof({value})) = '{sql_type}'"),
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

    /// Copies in the order of ids, so that a variety comes after its crop. `copied` is told the size of each batch.
    pub fn copy(&self, from: &mut Db, to: &mut Db, copied: &mut dyn FnMut(usize)) -> Result<()> {
        let mut names = Vec::new();
        let mut named_by_type = Vec::new();
        for Column { name, sql_type } in &self.columns {
            names.push(format!("\"{name}\""));
            named_by_type.push(format!("\"{name}\" AS \"{sql_type}\""));
        }
        let select = format!("SELECT {} FROM {} ORDER BY 1", named_by_type.join(", "), self.name);
        let into = format!("{} ({})", self.name, names.join(", "));

        let mut batch = Vec::new();
        let mut bytes = 0;
        cells::each_row(from, &select, |row| {
            bytes += row.bytes();
            batch.push(row);
            if batch.len() == BATCH_ROWS || bytes >= BATCH_BYTES {
                copied(cells::insert(to, &into, std::mem::take(&mut batch))?);
                bytes = 0;
            }
            Ok(())
        })?;
        copied(cells::insert(to, &into, batch)?);
        if self.has_id_counter {
            self.copy_id_counter(from, to)?;
        }
        Ok(())
    }

    /// The counter may be past the largest id, since a deleted row's id is kept free for the undo that brings it back.
    fn copy_id_counter(&self, from: &mut Db, to: &mut Db) -> Result<()> {
        let name = &self.name;
        let sequence = format!("pg_get_serial_sequence('{name}', 'id')");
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

/// Runs a query for one number. No row counts as 0.
fn number(db: &mut Db, sql: &str) -> Result<u64> {
    let Some(text) = db.texts(sql)?.pop() else { return Ok(0) };
    text.parse().map_err(|_| Error::Unreadable(format!("{text:?} is no count")))
}
