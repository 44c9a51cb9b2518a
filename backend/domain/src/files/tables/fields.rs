//! The kinds of table, and the fields that their columns can hold.

use super::cells::unit::Unit;

text_enum! { TableKind { SeedLots = "seed-lots", Plantings = "plantings", Harvests = "harvests" } }

text_enum! {
    /// `date` is the day of planting or of harvest. `amount` is a lot's quantity, or a harvest's weight, to
    /// which `ounces` is added. `cropAmount` is the harvest of the crop that the column's header names, and `dayAmount`
    /// that of the day that it names.
    #[schema(as = ImportField)]
    Field {
        Plant = "plant", Variety = "variety", Bed = "bed", Date = "date", SownOn = "sownOn", RemovedOn = "removedOn",
        Count = "count", Spacing = "spacing", Start = "start", Amount = "amount", Ounces = "ounces", Unit = "unit",
        SeedsPerUnit = "seedsPerUnit", Vendor = "vendor", Link = "link", Year = "year", Cost = "cost",
        Germination = "germination", Notes = "notes", CropAmount = "cropAmount", DayAmount = "dayAmount",
    }
}

impl TableKind {
    /// Reads a unit in this kind of table. Only a harvest is counted in bunches, baskets and the like.
    pub(super) fn parse_unit(self, word: &str) -> Option<Unit> {
        if self == Self::Harvests { Unit::parse_for_harvest(word) } else { Unit::parse(word) }
    }
}

impl Field {
    pub(super) fn is_date(self) -> bool {
        matches!(self, Self::Date | Self::SownOn | Self::RemovedOn)
    }

    pub(super) fn is_number(self) -> bool {
        matches!(
            self,
            Self::Count
                | Self::Spacing
                | Self::Amount
                | Self::Ounces
                | Self::SeedsPerUnit
                | Self::Year
                | Self::Cost
                | Self::Germination
        )
    }

    /// Whether every cell of such a column is a harvest of its own. A table may have many such columns.
    pub(super) fn is_harvest_column(self) -> bool {
        matches!(self, Self::CropAmount | Self::DayAmount)
    }
}
