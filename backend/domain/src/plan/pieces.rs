//! Pulling some of a patch's plants splits it into plantings that end on different days. They are still one patch to
//! the gardener, so what moves or re-dates one piece carries the others along.

use chrono::{Days, NaiveDate};

use super::planting::Planting;
use crate::{ids::PlantingId, invalid::Invalid};

impl Planting {
    /// The id that all the pieces of its patch share.
    pub fn patch_id(&self) -> PlantingId {
        self.split_from_id.unwrap_or(self.id)
    }

    /// A piece that has since been laid out anew on its own is no longer one.
    pub fn is_piece_with(&self, other: &Self) -> bool {
        self.patch_id() == other.patch_id() && self.starts_as(other)
    }

    fn starts_as(&self, other: &Self) -> bool {
        self.object_id == other.object_id
            && self.plant_id == other.plant_id
            && [self.x_cm, self.y_cm, self.spacing_cm] == [other.x_cm, other.y_cm, other.spacing_cm]
            && self.planted_on == other.planted_on
    }

    /// Whether this edit of a piece is one that the others follow. One that lays the plants out anew is not.
    pub fn carries_pieces_from(&self, before: &Self) -> bool {
        let keeps_its_days = self.sown_on == before.sown_on && self.removed_on == before.removed_on;
        !(self.starts_as(before) && keeps_its_days) && self.points == before.points
    }

    /// This piece, once another has been changed from `before` to `after`.
    pub fn following(&self, before: &Self, after: &Self, today: NaiveDate) -> Result<Self, Invalid> {
        let shift = after.planted_on - before.planted_on;
        let mut removed_on = self.removed_on.map(|end| {
            // Plants that were really pulled keep that day, if they can.
            let is_a_record = end <= today && end > after.planted_on;
            if is_a_record { end } else { end + shift }
        });
        let ended_first = self.removed_on.is_some_and(|end| before.removed_on.is_none_or(|other| end < other));
        if ended_first && let Some(patch_end) = after.removed_on {
            removed_on = removed_on.map(|end| end.min(patch_end).max(after.planted_on + Days::new(1)));
        }
        Self {
            object_id: after.object_id,
            plant_id: after.plant_id,
            x_cm: after.x_cm,
            y_cm: after.y_cm,
            spacing_cm: after.spacing_cm,
            planted_on: after.planted_on,
            sown_on: after.sown_on,
            seed_lot_id: if after.plant_id == before.plant_id { self.seed_lot_id } else { after.seed_lot_id },
            removed_on,
            ..self.clone()
        }
        .checked()
    }
}
