//! Days as `YYYY-MM-DD`, for `serialize_with` on what is sent by the thousand. chrono's own writes them a character at
//! a time, which is a tenth of the time of loading a plan.

use chrono::{Datelike, NaiveDate};
use serde::{Serialize, Serializer, ser::Error};

pub fn day<S: Serializer>(day: &NaiveDate, to: S) -> Result<S::Ok, S::Error> {
    let Ok(year @ 0..=9999) = u32::try_from(day.year()) else { return day.serialize(to) };
    let (mut text, mut digits) = (*b"0000-00-00", year * 10_000 + day.month() * 100 + day.day());
    for digit in text.iter_mut().rev().filter(|byte| **byte == b'0') {
        *digit += (digits % 10) as u8;
        digits /= 10;
    }
    to.serialize_str(str::from_utf8(&text).map_err(S::Error::custom)?)
}

pub fn optional_day<S: Serializer>(given: &Option<NaiveDate>, to: S) -> Result<S::Ok, S::Error> {
    match given {
        Some(given) => day(given, to),
        None => to.serialize_none(),
    }
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use serde_json::{json, value::Serializer};

    #[test]
    fn days_are_written_as_chrono_writes_them() {
        let usual = NaiveDate::from_ymd_opt(1799, 1, 1).unwrap().iter_days().step_by(11).take(14_000);
        for day in usual.chain([NaiveDate::MIN, NaiveDate::MAX]).map(Some).chain([None]) {
            assert_eq!(super::optional_day(&day, Serializer).unwrap(), json!(day));
        }
    }
}
