//! Rows whose columns are known only at run time.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::{
    QueryableByName, RunQueryDsl,
    connection::DefaultLoadingMode,
    deserialize::{self, FromSql},
    pg::{Pg, PgRowByRowLoadingMode},
    result::UnexpectedEndOfRow,
    row::{Field, NamedRow, Row},
    sql_types::{self, Nullable},
    sqlite::Sqlite,
};

use crate::{Db, Result};

/// A row of a query that calls each column by its type, as SQLite's schema declares it.
pub struct Cells(Vec<Cell>);

/// Each variant has the name of diesel's type for it.
macro_rules! cells {
    ($($kind:ident($value:ty) = $declared:literal),+) => {
        enum Cell { $($kind(Option<$value>)),+ }

        macro_rules! readable {
            ($backend:ty) => {
                impl QueryableByName<$backend> for Cells {
                    fn build<'a>(row: &impl NamedRow<'a, $backend>) -> deserialize::Result<Self> {
                        let cell = |index: usize| -> deserialize::Result<Cell> {
                            let field = Row::get(row, index).ok_or(UnexpectedEndOfRow)?;
                            match field.field_name().unwrap_or_default() {
                                $($declared => FromSql::<Nullable<sql_types::$kind>, $backend>::from_nullable_sql(field.value())
                                    .map(Cell::$kind),)+
                                other => Err(format!("a column of the type {other} can't be copied").into()),
                            }
                        };
                        (0..row.field_count()).map(cell).collect::<Result<_, _>>().map(Self)
                    }
                }
            };
        }
        readable!(Pg);
        readable!(Sqlite);

        fn execute(db: &mut Db, sql: String, cells: impl Iterator<Item = Cell>) -> Result<usize> {
            Ok(each!(db, |c| cells
                .fold(diesel::sql_query(sql).into_boxed(), |query, cell| match cell {
                    $(Cell::$kind(value) => query.bind::<Nullable<sql_types::$kind>, _>(value)),+
                })
                .execute(c))?)
        }
    };
}

cells! {
    BigInt(i64) = "BIGINT", Integer(i32) = "INTEGER", Double(f64) = "DOUBLE", Bool(bool) = "BOOLEAN",
    Text(String) = "TEXT", Binary(Vec<u8>) = "BLOB", Date(NaiveDate) = "DATE", Timestamp(NaiveDateTime) = "TIMESTAMP"
}

impl Cells {
    pub fn bytes(&self) -> usize {
        let of = |cell: &Cell| match cell {
            Cell::Text(Some(text)) => text.len(),
            Cell::Binary(Some(bytes)) => bytes.len(),
            _ => 8,
        };
        self.0.iter().map(of).sum()
    }
}

/// One row at a time, so that no table has to fit in memory.
pub fn each_row(db: &mut Db, select: &str, mut take: impl FnMut(Cells) -> Result<()>) -> Result<()> {
    let query = diesel::sql_query(select);
    match db {
        Db::Postgres(c) => query.load_iter::<Cells, PgRowByRowLoadingMode>(c)?.try_for_each(|row| take(row?)),
        Db::Sqlite(c) => query.load_iter::<Cells, DefaultLoadingMode>(c)?.try_for_each(|row| take(row?)),
    }
}

/// `into` is a table and its columns.
pub fn insert(db: &mut Db, into: &str, rows: Vec<Cells>) -> Result<usize> {
    let (numbered, mut count) = (matches!(db, Db::Postgres(_)), 0);
    let mut place = |_: &Cell| {
        count += 1;
        if numbered { format!("${count}") } else { "?".to_owned() }
    };
    let places: Vec<_> = rows.iter().map(|row| row.0.iter().map(&mut place).collect::<Vec<_>>().join(",")).collect();
    if places.is_empty() {
        return Ok(0);
    }
    execute(db, format!("INSERT INTO {into} VALUES ({})", places.join("),(")), rows.into_iter().flat_map(|row| row.0))
}
