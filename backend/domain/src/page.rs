//! Paging through dated records, such as journal entries and harvests, newest first.

use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{invalid::Invalid, limits};

const USUAL_ROWS: u16 = 100;
const MOST_ROWS: f64 = 1_000.0;

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageRequest {
    /// The `next` of the page before.
    pub cursor: Option<String>,
    /// 100 by default, and 1,000 at most.
    pub limit: Option<u16>,
}

/// A record's place in the order: by its day, and then by its id. As text it is `2027-05-31.42`.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub day: NaiveDate,
    pub id: i64,
}

impl Cursor {
    const AFTER_ALL: Self = Self { day: limits::LAST_DAY, id: i64::MAX };

    fn parse(text: &str) -> Option<Self> {
        let (day, id) = text.split_once('.')?;
        Some(Self { day: day.parse().ok()?, id: id.parse().ok()? })
    }
}

/// The rows that a query should load.
#[derive(Debug, Clone, Copy)]
pub struct Page {
    /// Only the rows before this place.
    pub before: Cursor,
    /// One more than was asked for. If that row is there, there is another page.
    pub rows: i64,
}

impl Page {
    pub const ALL: Self = Self { before: Cursor::AFTER_ALL, rows: i64::MAX };

    pub fn new(request: &PageRequest) -> Result<Self, Invalid> {
        let before = match &request.cursor {
            None => Cursor::AFTER_ALL,
            Some(text) => {
                Cursor::parse(text).ok_or_else(|| Invalid::field("cursor", "must be the next of an earlier page"))?
            }
        };
        let limit = request.limit.unwrap_or(USUAL_ROWS);

        let mut invalid = Invalid::default();
        invalid.day("cursor", before.day);
        invalid.range("limit", limit.into(), 1.0..=MOST_ROWS);
        invalid.into_result()?;
        Ok(Self { before, rows: i64::from(limit) + 1 })
    }

    /// Drops the extra row, if it was loaded, and then gives the cursor of the next page.
    pub fn cut<T>(self, rows: &mut Vec<T>, day_and_id: impl Fn(&T) -> (NaiveDate, i64)) -> Option<String> {
        if (rows.len() as i64) < self.rows {
            return None;
        }
        rows.pop();
        let (day, id) = day_and_id(rows.last()?);
        Some(format!("{day}.{id}"))
    }
}
