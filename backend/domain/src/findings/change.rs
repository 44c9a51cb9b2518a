//! The things that a change set can do, each with the values that describe it.
//! They are stored as JSON with the history, so a released kind or field must stay readable.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    conflict::{ConflictDetails, RemarkDetails},
    subjects::{HarvestAmount, JournalExcerpt, Place, PlantCount},
};
use crate::{plan::cover::Cover, records::seed::SeedUnit, season::steps::Step};

tagged_enum! {
    /// What one change was. Names are as they were at the time.
    pub enum ChangeDetails {
        /// A change stored by a version that kept only its sentence.
        PlainText { text: String },

        GardenRenamed { name: String },
        /// Its position changed, and perhaps its altitude and time zone. `townName` is the nearest town's.
        GardenPlaced { town_name: String },
        /// The forecast was switched on or off.
        WeatherSwitched { is_on: bool },
        GardenEnlarged { width_cm: f64, height_cm: f64 },
        BackdropSet,
        BackdropRemoved,
        /// Several of the garden's settings changed, or one that has no kind of its own.
        GardenChanged,
        WishListKept,
        /// A table was imported. It gives either plantings or harvests.
        TableImported { planting_count: usize, harvest_count: usize },

        ObjectAdded { object_name: String, width_cm: f64, height_cm: f64 },
        /// An import made a bed that its table names.
        ObjectImported { object_name: String },
        ObjectRenamed { object_name: String, old_name: String },
        ObjectMoved { object_name: String },
        ObjectResized { object_name: String, width_cm: f64, height_cm: f64 },
        ObjectReshaped { object_name: String },
        ObjectTurned { object_name: String, rotation_deg: f64 },
        ObjectLocked { object_name: String },
        ObjectUnlocked { object_name: String },
        /// A warning about an object was dismissed, or brought back.
        ObjectDismissalsChanged { object_name: String },
        /// Its cover, or that cover's heating or dates, has changed.
        ObjectCovered { object_name: String, #[schema(required)] cover: Option<Cover> },
        ObjectNotesChanged { object_name: String },
        ObjectTakenOut { object_name: String, removed_on: NaiveDate },
        ObjectPutBack { object_name: String },
        /// A field changed that has no kind of its own.
        ObjectChanged { object_name: String },
        ObjectDeleted { object_name: String, planting_count: usize },

        Planted { plants: PlantCount, place: Place, planted_on: NaiveDate },
        Cleared { plants: PlantCount, place: Place, removed_on: NaiveDate },
        /// Single plants were pulled from a patch.
        Pulled { plants: PlantCount, object_name: String, removed_on: NaiveDate },
        /// Plants that were not yet in the ground were taken out of the plan.
        Unplanned { plants: PlantCount, place: Place, planted_on: NaiveDate },
        /// An annual was given an end, to make way for a later crop or for the next season.
        PlantingEnded { plants: PlantCount, object_name: String, removed_on: NaiveDate },
        PlantingMovedToObject { plants: PlantCount, object_name: String },
        PlantingMovedWithinObject { plants: PlantCount, object_name: String },
        PlantingStartSet { plants: PlantCount, object_name: String, planted_on: NaiveDate },
        PlantingEndSet { plants: PlantCount, object_name: String, removed_on: NaiveDate },
        /// A warning about a planting was dismissed, or brought back.
        PlantingDismissalsChanged { plants: PlantCount, object_name: String },
        /// A field changed that has no kind of its own.
        PlantingChanged { plants: PlantCount, object_name: String },
        PlantingDeleted { plants: PlantCount, object_name: String },

        JournalEntryAdded { entry: JournalExcerpt, #[schema(required)] object_name: Option<String> },
        JournalEntryChanged { entry: JournalExcerpt, #[schema(required)] object_name: Option<String> },
        JournalEntryDeleted { entry: JournalExcerpt },
        HarvestLogged { harvest: HarvestDetails },
        HarvestChanged { harvest: HarvestDetails },
        HarvestDeleted { harvest: HarvestDetails },
        SeedLotAdded { plant_name: String, #[schema(required)] quantity: Option<f64>, unit: SeedUnit },

        TaskAdded { task: TaskDetails },
        TaskChanged { task: TaskDetails },
        TaskDeleted { task: TaskDetails },
        TaskTicked {
            title: String,
            /// Which day of a repeating task. `null` for one that does not repeat.
            #[schema(required)]
            due_on: Option<NaiveDate>,
        },
        TaskUnticked { title: String, #[schema(required)] due_on: Option<NaiveDate> },
        /// A step in a crop's life, such as its sowing, was ticked off.
        StepTicked {
            step: Step,
            plant_name: String,
            object_name: String,
            done_on: NaiveDate,
            /// By how much doing it late has moved the steps that follow.
            delay_days: usize,
        },
        StepUnticked { step: Step, plant_name: String, object_name: String },

        /// An undo or a redo left a record as it was.
        LeftOut { conflict: ConflictDetails },
        /// An undo or a redo brought a record back without something that is gone for good.
        CameBackIncomplete { remark: RemarkDetails },
    }
}

/// What was picked, where and when.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HarvestDetails {
    pub amount: HarvestAmount,
    #[schema(required)]
    pub object_name: Option<String>,
    pub harvested_on: NaiveDate,
}

/// A gardener's own task, with where and when it is due.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskDetails {
    pub title: String,
    #[schema(required)]
    pub object_name: Option<String>,
    pub due_on: NaiveDate,
}

/// One undo or redo of earlier work.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reversal {
    pub direction: ReversalDirection,
    /// Whether a conflict kept some of it from being done.
    pub in_part: bool,
}

text_enum! { ReversalDirection { Undo = "undo", Redo = "redo" } }
