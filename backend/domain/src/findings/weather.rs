//! What a weather alert says, as typed values.

tagged_enum! {
    /// The figures of an alert, for the open air.
    pub enum AlertDetails {
        Frost { low_c: f64, ground_low_c: f64 },
        Heat { high_c: f64 },
        /// How much more water the soil has lost than it has had.
        Dry { shortfall_mm: f64 },
    }
}

/// One kind of plant in one bed, as an alert names it.
#[derive(Debug, Clone, Copy)]
pub struct CropAtRisk<'a> {
    pub plant_name: &'a str,
    pub object_name: &'a str,
    pub is_in_a_pot: bool,
    pub has_roof: bool,
}
