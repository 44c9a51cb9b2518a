//! Writing imported plantings or harvests to a garden, as one change set. Finding their sites is slow, so it is done
//! before the garden is locked, and done again if the garden has changed by then.

use std::collections::HashMap;

use super::new_plants::store_new_plants;
use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_in},
    plan::loading::PlanSince,
    plants,
    signals::Signal,
};
use domain::{
    files::tables::{
        ImportReport,
        names::PlantPool,
        rows::TableContents,
        siting::{self, ExistingGarden, SitedImport},
    },
    findings::{change::ChangeDetails, summary::SummaryDetails},
    ids::{GardenId, ObjectId},
    limits,
    plan::{
        garden::{Garden, Role},
        object::GardenObject,
    },
    season::calendar::Almanac,
};
use store::{Db, database::abandoned};

/// How often the sites are found again with no lock held, because the garden changed meanwhile. After that they are
/// found under the lock, so that an import into a busy garden still ends.
const MOST_RETRIES: usize = 2;

/// The report of what an import would do.
pub(super) fn preview(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    mut contents: TableContents,
) -> Result<ImportReport> {
    let snapshot = service.store.read(|db| Snapshot::load(db, actor, garden))?;
    let mut sited = snapshot.site_rows(service, &contents)?;
    move_into_report(&mut sited, &mut contents.report);
    Ok(contents.report)
}

pub(super) fn import(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    mut contents: TableContents,
    fingerprint: &str,
) -> Result<Written<ImportReport>> {
    let mut retries = 0;
    loop {
        let snapshot = service.store.read(|db| Snapshot::load(db, actor, garden))?;
        let seq_when_sited = snapshot.seq;
        let mut sited = snapshot.site_rows(service, &contents)?;
        // The client may have left meanwhile.
        abandoned::check()?;

        let written = service.write(|db, pending| {
            access::to_write(db, actor, Target::Garden(garden), Role::Editor)?;
            let (_, seq) = access::to_read(db, actor, Target::Garden(garden))?;
            if seq != seq_when_sited {
                if retries < MOST_RETRIES {
                    return Ok(None);
                }
                sited = Snapshot::load(db, actor, garden)?.site_rows(service, &contents)?;
            }
            move_into_report(&mut sited, &mut contents.report);
            let add = |edit: &mut Edit| add_to_garden(edit, sited, &contents.plants);
            let (_, written) = edit_in(service, db, pending, actor.importing(), Target::Garden(garden), add)?;
            store::files::imports::insert(db, actor.user, written.change_set, fingerprint, service.now())?;
            pending.signal(garden, Signal::Changed);
            Ok(Some(written))
        })?;
        if let Some(written) = written {
            return Ok(written.map(|()| contents.report));
        }
        service.discard_empty_write();
        retries += 1;
    }
}

/// A garden with its whole past and future, as it was at one moment.
struct Snapshot {
    garden: Garden,
    plan: PlanSince,
    /// The garden's sequence number, which every change to it raises.
    seq: i64,
}

impl Snapshot {
    fn load(db: &mut Db, actor: Actor, garden: GardenId) -> Result<Self> {
        let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
        let plan = PlanSince::load(db, &view.garden, limits::FIRST_DAY)?;
        Ok(Self { garden: view.garden, plan, seq })
    }

    /// It takes the snapshot, which can be large, so that its memory is free before the rows are written.
    fn site_rows(self, service: &Service, contents: &TableContents) -> Result<SitedImport> {
        let existing = ExistingGarden {
            garden: &self.garden,
            objects: &self.plan.objects,
            plantings: &plants::pair_with_plantings(&self.plan.plantings, &self.plan.plants),
            almanac: Almanac::for_garden(&self.garden, &self.plan.objects, self.garden.today(service.now())),
        };
        Ok(siting::site_rows(&existing, &contents.rows, &contents.plants)?)
    }
}

fn move_into_report(sited: &mut SitedImport, report: &mut ImportReport) {
    report.names.append(&mut sited.bed_names);
    report.warning_details.append(&mut sited.warnings);
    report.word_warnings(sited.garden.units);
}

fn add_to_garden(edit: &mut Edit, sited: SitedImport, plants: &PlantPool) -> Result<()> {
    let SitedImport { garden, new_beds, plantings, harvests, .. } = sited;
    let plant_ids = store_new_plants(edit.db(), plants)?;
    let planting_count = plantings.len();
    let harvest_count = harvests.len();
    edit.summary = Some(SummaryDetails::TableImported { planting_count, harvest_count });
    edit.note(ChangeDetails::TableImported { planting_count, harvest_count }, None, None);

    let before = edit.garden.clone();
    let changed_fields = edit.ledger.update(&before, &garden)?;
    if !changed_fields.is_empty() {
        edit.note(ChangeDetails::GardenEnlarged { width_cm: garden.width_cm, height_cm: garden.height_cm }, None, None);
    }

    // The rows refer to new beds, as they do to new plants, by provisional ids.
    let mut stored_bed_ids = HashMap::new();
    for bed in new_beds {
        let provisional_id = bed.id;
        let stored = edit.ledger.insert(GardenObject { id: ObjectId::default(), ..bed })?;
        edit.note(ChangeDetails::ObjectImported { object_name: stored.name.clone() }, stored.id, None);
        stored_bed_ids.insert(provisional_id, stored.id);
    }
    let resolve_bed = |id: ObjectId| stored_bed_ids.get(&id).copied().unwrap_or(id);

    for mut planting in plantings {
        planting.object_id = resolve_bed(planting.object_id);
        planting.plant_id = plant_ids.resolve(planting.plant_id);
        edit.ledger.insert(planting)?;
    }
    for mut harvest in harvests {
        harvest.object_id = harvest.object_id.map(resolve_bed);
        harvest.plant_id = plant_ids.resolve(harvest.plant_id);
        edit.ledger.insert(harvest)?;
    }
    edit.check_limits()
}
