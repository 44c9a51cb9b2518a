//! What a conflict calls each field of a record.

/// A field that is not listed goes by its name in the API.
pub fn field_in_words(field: &str) -> &str {
    match field {
        "xCm" => "east-west position",
        "yCm" => "north-south position",
        "widthCm" => "width",
        "heightCm" => "length",
        "rotationDeg" => "rotation",
        "elevationCm" => "height",
        "zIndex" => "stacking order",
        "color" => "colour",
        "points" => "layout",
        "objectId" => "bed",
        "plantId" => "plant",
        "spacingCm" => "spacing",
        "plantedOn" => "planting date",
        "removedOn" => "end date",
        "sownOn" => "sowing date",
        "seedLotId" => "seed lot",
        "stepsDone" => "ticked-off tasks",
        "dismissedChecks" => "dismissed warnings",
        "locked" => "lock",
        "backdrop" => "background picture",
        "plantingId" => "planting",
        "observedAt" | "harvestedOn" | "dueOn" => "date",
        "body" => "text",
        "edits" => "details",
        "photoIds" => "photos",
        "grams" => "weight",
        "timeZone" => "time zone",
        "lastFrost" => "last frost",
        "firstFrost" => "first frost",
        plain => plain,
    }
}
