//! What a whole change set is called in the history.

use chrono::NaiveDate;

tagged_enum! {
    /// What a change set's `summary` was made from.
    pub enum SummaryDetails {
        /// Words that Pansy did not write: a turn's message, or a batch's own summary.
        PlainText { text: String },
        /// It has no name of its own, so its summary lists the first three of its `changes`.
        FirstChanges,
        Succession { plant_name: String, object_name: String, sowing_count: usize, every_weeks: usize },
        NextSeason { starts_on: NaiveDate },
        SampleGarden,
        GardenFileImported,
        /// A table was imported. It gives either plantings or harvests.
        TableImported { planting_count: usize, harvest_count: usize },
    }
}
