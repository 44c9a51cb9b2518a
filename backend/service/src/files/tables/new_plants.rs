//! Storing the plants that an import creates. Until then, its rows refer to them by provisional ids.

use std::collections::HashMap;

use crate::Result;
use domain::{files::tables::names::PlantPool, ids::PlantId, plants::plant::Plant};
use store::Db;

/// The ids that the new plants were stored under.
pub(super) struct StoredPlantIds {
    by_provisional_id: HashMap<PlantId, PlantId>,
}

impl StoredPlantIds {
    /// The stored id for an id in an import's rows. A plant that was there before keeps its own.
    pub(super) fn resolve(&self, id: PlantId) -> PlantId {
        self.by_provisional_id.get(&id).copied().unwrap_or(id)
    }
}

pub(super) fn store_new_plants(db: &mut Db, plants: &PlantPool) -> Result<StoredPlantIds> {
    let mut ids = StoredPlantIds { by_provisional_id: HashMap::new() };
    for plant in plants.new_plants() {
        // A new crop comes before its varieties, so it has its stored id by now.
        let based_on_id = plant.based_on_id.map(|crop| ids.resolve(crop));
        let stored_id = store::plants::insert(db, &Plant { based_on_id, ..plant.clone() })?;
        ids.by_provisional_id.insert(plant.id, stored_id);
    }
    Ok(ids)
}
