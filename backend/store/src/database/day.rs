//! A `DATE` column of a table that is read thousands of rows at a time.

use chrono::NaiveDate;
use diesel::{
    deserialize::{self, FromSql, FromSqlRow},
    expression::AsExpression,
    pg::{Pg, PgValue},
    serialize::{self, Output, ToSql},
    sql_types::Date,
    sqlite::{Sqlite, SqliteValue},
};

/// A day of a four-digit year, stored as a `NaiveDate` is. To read one of those from SQLite, diesel
/// interprets a format string each time.
#[derive(Debug, Clone, Copy, AsExpression, FromSqlRow)]
#[diesel(sql_type = Date)]
pub struct Day(pub NaiveDate);

impl FromSql<Date, Sqlite> for Day {
    fn from_sql(mut value: SqliteValue) -> deserialize::Result<Self> {
        let text = value.read_text();
        let part = |range| text.get(range).unwrap_or_default();
        let day = NaiveDate::from_ymd_opt(part(0..4).parse()?, part(5..7).parse()?, part(8..10).parse()?);
        Ok(Self(day.ok_or("not a day")?))
    }
}

impl FromSql<Date, Pg> for Day {
    fn from_sql(value: PgValue) -> deserialize::Result<Self> {
        <NaiveDate as FromSql<Date, Pg>>::from_sql(value).map(Self)
    }
}

impl<B: diesel::backend::Backend> ToSql<Date, B> for Day
where
    NaiveDate: ToSql<Date, B>,
{
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, B>) -> serialize::Result {
        self.0.to_sql(out)
    }
}
