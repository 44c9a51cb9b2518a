//! Paging through dated records, newest first.

use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{invalid::Invalid, limits};

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageRequest {
    /// The `next` of the page before.
    pub cursor: Option<String>,
    /// 100 by default, and 1,000 at most.
    pub limit: Option<u16>,
}

#[derive(Debug, Clone, Copy)]
pub struct Page {
    /// Only rows before this day and id.
    pub before: (NaiveDate, i64),
    /// One more than is asked for, which tells whether there is another page.
    pub rows: i64,
}

impl Page {
    pub const ALL: Self = Self { before: (limits::LAST_DAY, i64::MAX), rows: i64::MAX };

    pub fn new(request: &PageRequest) -> Result<Self, Invalid> {
        let read = |cursor: &str| cursor.split_once('.').and_then(|(day, id)| day.parse().ok().zip(id.parse().ok()));
        let before = request.cursor.as_deref().map_or(Some(Self::ALL.before), read);
        let before = before.ok_or_else(|| Invalid::field("cursor", "must be the next of an earlier page"))?;
        let (limit, mut invalid) = (request.limit.unwrap_or(100), Invalid::default());
        invalid.day("cursor", before.0);
        invalid.range("limit", limit.into(), 1.0..=1000.0);
        invalid.into_result().map(|()| Self { before, rows: i64::from(limit) + 1 })
    }

    /// Cuts the rows to the page, and gives the cursor of the next.
    pub fn cut<T>(self, rows: &mut Vec<T>, place: impl Fn(&T) -> (NaiveDate, i64)) -> Option<String> {
        if (rows.len() as i64) < self.rows {
            return None;
        }
        rows.pop();
        rows.last().map(place).map(|(day, id)| format!("{day}.{id}"))
    }
}
