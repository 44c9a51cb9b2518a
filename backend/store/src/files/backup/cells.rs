//! Reads and writes rows whose columns are known only at run time, so that a backup can copy any table.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::{
    QueryableByName, RunQueryDsl,
    backend::Backend,
    connection::DefaultLoadingMode,
    deserialize::{self, FromSql},
    pg::PgRowByRowLoadingMode,
    result::UnexpectedEndOfRow,
    row::{Field, NamedRow, Row},
    sql_types::{BigInt, Binary, Bool, Date, Double, Integer, Nullable, Text, Timestamp},
};

use crate::{Db, Result};

/// One value of a row. Each variant has the name of diesel's type for it.
enum Cell {
    BigInt(Option<i64>),
    Integer(Option<i32>),
    Double(Option<f64>),
    Bool(Option<bool>),
    Text(Option<String>),
    Binary(Option<Vec<u8>>),
    Date(Option<NaiveDate>),
    Timestamp(Option<NaiveDateTime>),
}

/// One row. Its query must name each column after its type in SQLite's schema, as in `SELECT title AS "TEXT"`, since
/// that name is all that tells us how to read the value.
pub struct Cells(Vec<Cell>);

impl<B: Backend> QueryableByName<B> for Cells
where
    i64: FromSql<BigInt, B>,
    i32: FromSql<Integer, B>,
    f64: FromSql<Double, B>,
    bool: FromSql<Bool, B>,
    String: FromSql<Text, B>,
    Vec<u8>: FromSql<Binary, B>,
    NaiveDate: FromSql<Date, B>,
    NaiveDateTime: FromSql<Timestamp, B>,
{
    fn build<'a>(row: &impl NamedRow<'a, B>) -> deserialize::Result<Self> {
        let mut cells = Vec::new();
        for index in 0..row.field_count() {
            let field = Row::get(row, index).ok_or(UnexpectedEndOfRow)?;
            let value = field.value();
            cells.push(match field.field_name().unwrap_or_default() {
                "BIGINT" => Cell::BigInt(FromSql::<Nullable<BigInt>, B>::from_nullable_sql(value)?),
                "INTEGER" => Cell::Integer(FromSql::<Nullable<Integer>, B>::from_nullable_sql(value)?),
                "DOUBLE" => Cell::Double(FromSql::<Nullable<Double>, B>::from_nullable_sql(value)?),
                "BOOLEAN" => Cell::Bool(FromSql::<Nullable<Bool>, B>::from_nullable_sql(value)?),
                "TEXT" => Cell::Text(FromSql::<Nullable<Text>, B>::from_nullable_sql(value)?),
                "BLOB" => Cell::Binary(FromSql::<Nullable<Binary>, B>::from_nullable_sql(value)?),
                "DATE" => Cell::Date(FromSql::<Nullable<Date>, B>::from_nullable_sql(value)?),
                "TIMESTAMP" => Cell::Timestamp(FromSql::<Nullable<Timestamp>, B>::from_nullable_sql(value)?),
                other => return Err(format!("a column of the type {other} can't be copied").into()),
            });
        }
        Ok(Self(cells))
    }
}

impl Cells {
    /// About how much memory the row takes.
    pub fn bytes(&self) -> usize {
        let cell_bytes = |cell: &Cell| match cell {
            Cell::Text(Some(text)) => text.len(),
            Cell::Binary(Some(bytes)) => bytes.len(),
            _ => 8,
        };
        self.0.iter().map(cell_bytes).sum()
    }
}

/// Hands over one row at a time, so that no table has to fit in memory.
pub fn each_row(db: &mut Db, select: &str, mut take: impl FnMut(Cells) -> Result<()>) -> Result<()> {
    let query = diesel::sql_query(select);
    match db {
        Db::Postgres(c) => {
            for row in query.load_iter::<Cells, PgRowByRowLoadingMode>(c)? {
                take(row?)?;
            }
        }
        Db::Sqlite(c) => {
            for row in query.load_iter::<Cells, DefaultLoadingMode>(c)? {
                take(row?)?;
            }
        }
    }
    Ok(())
}

/// `into` is a table with its columns, such as `tasks (id, title)`. Returns how many rows it inserted.
pub fn insert(db: &mut Db, into: &str, rows: Vec<Cells>) -> Result<usize> {
    if rows.is_empty() {
        return Ok(0);
    }
    let sql = format!("INSERT INTO {into} VALUES {}", placeholders(db, &rows));
    Ok(each!(db, |c| {
        let mut query = diesel::sql_query(sql).into_boxed();
        for cell in rows.into_iter().flat_map(|Cells(cells)| cells) {
            query = match cell {
                Cell::BigInt(value) => query.bind::<Nullable<BigInt>, _>(value),
                Cell::Integer(value) => query.bind::<Nullable<Integer>, _>(value),
                Cell::Double(value) => query.bind::<Nullable<Double>, _>(value),
                Cell::Bool(value) => query.bind::<Nullable<Bool>, _>(value),
                Cell::Text(value) => query.bind::<Nullable<Text>, _>(value),
                Cell::Binary(value) => query.bind::<Nullable<Binary>, _>(value),
                Cell::Date(value) => query.bind::<Nullable<Date>, _>(value),
                Cell::Timestamp(value) => query.bind::<Nullable<Timestamp>, _>(value),
            };
        }
        query.execute(c)
    })?)
}

/// `($1,$2),($3,$4)` for PostgreSQL, and `(?,?),(?,?)` for SQLite.
fn placeholders(db: &Db, rows: &[Cells]) -> String {
    let mut count = 0;
    let mut groups = Vec::new();
    for Cells(cells) in rows {
        let mut group = Vec::new();
        for _ in cells {
            count += 1;
            group.push(match db {
                Db::Postgres(_) => format!("${count}"),
                Db::Sqlite(_) => "?".to_owned(),
            });
        }
        groups.push(format!("({})", group.join(",")));
    }
    groups.join(",")
}
