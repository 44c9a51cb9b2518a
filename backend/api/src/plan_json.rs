//! A plan as JSON: the same bytes as serde's derive gives, a good deal sooner. The derive escapes each key, and chrono
//! formats each day a character at a time, for each of thousands of plantings.

use std::convert::Infallible;

use actix_web::body::{MessageBody, SizedStream};
use bytes::Bytes;
use chrono::{Datelike, NaiveDate};
use futures_util::stream;
use serde_json::{Result, to_writer};

use domain::plan::planting::{Planting, PlantingView};
use service::plan::loading::FullGarden;

/// Writes the fields of an object. A value is written by serde, or by the function that follows it.
macro_rules! object {
    ($out:ident, $($key:literal: $value:ident $(by $write:ident)?),+ $(,)?) => {{
        $out.push(b'{');
        $(
            $out.extend_from_slice(concat!('"', $key, "\":").as_bytes());
            object!(@value $out, $value $(, $write)?);
            $out.push(b',');
        )+
        close($out, b'}');
    }};
    (@value $out:ident, $value:ident) => { to_writer(&mut *$out, &$value)? };
    (@value $out:ident, $value:ident, $write:ident) => { $write($out, $value)? };
}

/// actix copies each piece of a body whole, and small ones can reuse the memory of the plantings that are written.
const PIECE_BYTES: usize = 256 * 1024;
const USUAL_PLANTING_BYTES: usize = 4 * 1024;

/// The patterns name every field, so that a new one can't be forgotten.
pub fn encode(FullGarden { garden, seq, today, objects, plantings, plants }: FullGarden) -> Result<Vec<Bytes>> {
    let (mut pieces, mut last) = (Vec::new(), Vec::with_capacity(PIECE_BYTES));
    let mut in_pieces = |out: &mut Vec<u8>, plantings: Vec<PlantingView>| -> Result<()> {
        out.push(b'[');
        for view in plantings {
            if out.len() + USUAL_PLANTING_BYTES >= PIECE_BYTES {
                pieces.push(std::mem::replace(out, Vec::with_capacity(PIECE_BYTES)).into());
            }
            planting(out, &view)?;
            out.push(b',');
        }
        close(out, b']');
        Ok(())
    };
    let out = &mut last;
    object!(out,
        "garden": garden, "seq": seq, "today": today, "objects": objects,
        "plantings": plantings by in_pieces, "plants": plants,
    );
    pieces.push(last.into());
    Ok(pieces)
}

pub fn body(pieces: Vec<Bytes>) -> impl MessageBody {
    let length: usize = pieces.iter().map(Bytes::len).sum();
    SizedStream::new(length as u64, stream::iter(pieces.into_iter().map(Ok::<_, Infallible>)))
}

fn planting(out: &mut Vec<u8>, PlantingView { planting, count, expected_end_on }: &PlantingView) -> Result<()> {
    let Planting {
        id,
        garden_id,
        object_id,
        plant_id,
        x_cm,
        y_cm,
        points,
        spacing_cm,
        planted_on,
        removed_on,
        sown_on,
        seed_lot_id,
        notes,
        steps_done,
        dismissed_checks,
        split_from_id,
    } = planting;
    let planted_on = &Some(*planted_on);
    object!(out,
        "id": id, "gardenId": garden_id, "objectId": object_id, "plantId": plant_id,
        "xCm": x_cm, "yCm": y_cm, "points": points, "spacingCm": spacing_cm,
        "plantedOn": planted_on by day, "removedOn": removed_on by day, "sownOn": sown_on by day,
        "seedLotId": seed_lot_id, "notes": notes, "stepsDone": steps_done, "dismissedChecks": dismissed_checks,
        "count": count, "expectedEndOn": expected_end_on by day,
    );
    if let Some(patch) = split_from_id {
        out.pop();
        out.extend_from_slice(format!(",\"splitFromId\":{patch}}}").as_bytes());
    }
    Ok(())
}

/// In place of the last comma.
fn close(out: &mut Vec<u8>, bracket: u8) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

fn day(out: &mut Vec<u8>, day: &Option<NaiveDate>) -> Result<()> {
    let Some(day) = day.filter(|day| (0..=9999).contains(&day.year())) else { return to_writer(out, day) };
    let (year, month, day) = (day.year().unsigned_abs(), day.month(), day.day());
    let [a, b, c, d, e, f, g, h] =
        [year / 1000, year / 100, year / 10, year, month / 10, month, day / 10, day].map(|n| b'0' + (n % 10) as u8);
    out.extend_from_slice(&[b'"', a, b, c, d, b'-', e, f, b'-', g, h, b'"']);
    Ok(())
}
