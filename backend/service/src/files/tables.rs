//! Importing and exporting seed lots, plantings and harvests as tables.

use std::collections::HashMap;

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_in},
    plan::loading::PlanSince,
    plants,
    signals::Signal,
};
use auth::secret;
use domain::{
    files::tables::{
        Choices, ImportReport, TableKind,
        export::Exporter,
        names::Matcher,
        records::{self, Records},
        siting::{self, Ground, Site},
    },
    findings::{change::ChangeDetails, summary::SummaryDetails},
    ids::{GardenId, ObjectId, PlantId},
    invalid::Invalid,
    limits,
    page::Page,
    plan::{
        garden::{Garden, Role},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
    records::{
        harvest::{Harvest, HarvestFilter},
        seed::{NewSeedLot, SeedLot},
    },
    season::calendar::Almanac,
    text,
};
use store::{Db, database::abandoned};

/// How often plants are placed again, with no lock held, because the garden changed meanwhile. After that it is done
/// under the lock.
const MOST_RETRIES: usize = 2;

/// Which table, and whose.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    kind: TableKind,
    /// `None` for seed lots, which are the user's own.
    garden: Option<GardenId>,
}

impl Table {
    pub fn new(kind: TableKind, garden: Option<GardenId>) -> Result<Self, Invalid> {
        let garden =
            (kind != TableKind::SeedLots).then(|| garden.ok_or_else(|| Invalid::field("gardenId", "is required")));
        Ok(Self { kind, garden: garden.transpose()? })
    }
}

/// For before the file is read.
pub fn may_import(service: &Service, actor: Actor, table: Table) -> Result<()> {
    service.store.read(|db| writable(db, actor, table).map(drop))
}

/// The file is read and its plants are placed with no lock or connection held. A dry run takes no lock at all.
pub fn import(
    service: &Service,
    actor: Actor,
    table: Table,
    file: &[u8],
    choices: &Choices,
    dry_run: bool,
) -> Result<Written<ImportReport>> {
    let (garden, known) = service.store.read(|db| {
        Ok::<_, Error>((writable(db, actor, table)?, plants::usable_plants(service, db, actor, table.garden)?))
    })?;
    let today = garden.as_ref().map_or(service.now().date_naive(), |garden| garden.today(service.now()));
    let mut matcher = Matcher::new(actor.user, known);
    let mut records = records::read(table.kind, file, choices, today, &mut matcher)?;

    let whose = table.garden.map_or(actor.user.0, |garden| garden.0);
    let fingerprint = secret::hash(&format!("{} {whose} {}", table.kind, std::mem::take(&mut records.cells)));
    if let Some(when) = service.store.read(|db| store::files::imports::last(db, &fingerprint))? {
        let warning = format!(
            "This table was imported before, on {}. Importing it again doubles its rows.",
            text::day(when.date_naive())
        );
        records.report.warnings.insert(0, warning);
    }
    if !dry_run {
        is_settled(&records)?;
    }
    let writes = !dry_run && records.report.imported > 0;
    match garden {
        Some(garden) if writes => import_into(service, actor, garden.id, records, &matcher, &fingerprint),
        Some(garden) => {
            let mut site = site_ahead(service, actor, garden.id, &records, &matcher)?.site;
            add_to_report(&mut records.report, &mut site);
            Ok(Written { value: records.report, change_set: None, changes: Vec::new() })
        }
        None => {
            if writes {
                import_seed(service, actor, &mut records, &matcher, &fingerprint)?;
            }
            Ok(Written { value: records.report, change_set: None, changes: Vec::new() })
        }
    }
}

fn import_seed(
    service: &Service,
    actor: Actor,
    records: &mut Records,
    matcher: &Matcher,
    fingerprint: &str,
) -> Result<()> {
    abandoned::check()?;
    service.store.write(|db| {
        actor.may_write_account(db)?;
        let import = store::files::imports::insert(db, actor.user, None, fingerprint, service.now())?;
        let plant_ids = create_plants(db, matcher)?;
        for new in std::mem::take(&mut records.lots) {
            let lot = SeedLot::new(actor.user, NewSeedLot { plant_id: plant_ids(new.plant_id), ..new })?;
            store::records::seed_lots::insert(db, &lot, Some(import))?;
        }
        records.report.seed_import_id = Some(import.0);
        Ok(())
    })
}

fn import_into(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    mut records: Records,
    matcher: &Matcher,
    fingerprint: &str,
) -> Result<Written<ImportReport>> {
    let mut retries = 0;
    loop {
        let ahead = site_ahead(service, actor, garden, &records, matcher)?;
        abandoned::check()?;
        let imported = service.write(|db, pending| {
            access::to_write(db, actor, Target::Garden(garden), Role::Editor)?;
            let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
            let mut site = if seq == ahead.seq {
                ahead.site
            } else if retries < MOST_RETRIES {
                return Ok(None);
            } else {
                let record = PlanSince::load(db, &view.garden, limits::FIRST_DAY)?;
                site_plantings(service, &view.garden, &record, &records, matcher)?
            };
            add_to_report(&mut records.report, &mut site);
            let add = |edit: &mut Edit| add_to_garden(edit, site, matcher);
            let (_, written) = edit_in(service, db, actor.importing(), Target::Garden(garden), add)?;
            store::files::imports::insert(db, actor.user, written.change_set, fingerprint, service.now())?;
            pending.signal(garden, Signal::Changed);
            Ok(Some(written))
        })?;
        if let Some(Written { change_set, changes, .. }) = imported {
            return Ok(Written { value: records.report, change_set, changes });
        }
        retries += 1;
    }
}

fn site_ahead(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    records: &Records,
    matcher: &Matcher,
) -> Result<SiteAhead> {
    let (view, seq, record) = service.store.read(|db| {
        let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
        let record = PlanSince::load(db, &view.garden, limits::FIRST_DAY)?;
        Ok::<_, Error>((view, seq, record))
    })?;
    Ok(SiteAhead { site: site_plantings(service, &view.garden, &record, records, matcher)?, seq })
}

fn site_plantings(
    service: &Service,
    garden: &Garden,
    record: &PlanSince,
    records: &Records,
    matcher: &Matcher,
) -> Result<Site> {
    let (almanac, patches) =
        (Almanac::for_garden(garden, garden.today(service.now())), &plants::pair(&record.plantings, &record.plants));
    Ok(siting::plan(&Ground { garden, objects: &record.objects, patches, almanac }, records, &matcher.plants)?)
}

/// As CSV, oldest first, with a name for the file.
pub fn export(service: &Service, actor: Actor, Table { kind, garden }: Table) -> Result<(String, Vec<u8>)> {
    service.store.read(|db| {
        let Some(garden) = garden else {
            let lots = store::records::seed_lots::of_user(db, actor.user)?;
            let known = plants::with_crops(db, actor, lots.iter().map(|lot| lot.plant_id))?;
            return Ok(("Seed lots".to_owned(), Exporter::new(&known, &[]).seed_lots(&lots).map_err(Error::internal)?));
        };
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let (used, objects) = (
            store::plan::plantings::plants_used(db, garden.id)?,
            store::plan::objects::in_garden(db, garden.id, None)?,
        );
        let known = plants::with_crops(db, actor, used.into_iter())?;
        let exporter = Exporter::new(&known, &objects);
        let file = if kind == TableKind::Plantings {
            exporter.plantings(&store::plan::plantings::in_garden(db, garden.id, limits::FIRST_DAY, limits::LAST_DAY)?)
        } else {
            let mut harvests = store::records::harvests::find(db, garden.id, HarvestFilter::default(), Page::ALL)?;
            harvests.reverse();
            exporter.harvests(&harvests)
        };
        Ok((format!("{} {kind}", garden.name), file.map_err(Error::internal)?))
    })
}

fn writable(db: &mut Db, actor: Actor, table: Table) -> Result<Option<Garden>> {
    let garden = table.garden.map(|id| access::could_write(db, actor, Target::Garden(id), Role::Editor)).transpose()?;
    actor.may_write(db).map(|()| garden.map(|view| view.garden))
}

fn is_settled(records: &Records) -> Result<(), Invalid> {
    let mut invalid = Invalid::default();
    invalid.check("columns", records.lacks.is_none(), records.lacks.clone().unwrap_or_default());
    for question in records.report.questions.iter().filter(|question| question.answer.is_none()) {
        let values: Vec<_> = question.options.iter().map(|option| option.value).collect();
        invalid.check(
            question.key.as_str(),
            false,
            format!("{} Answer with one of: {}.", question.message, values.join(", ")),
        );
    }
    invalid.into_result()
}

/// Where the records go, worked out before the garden is locked. It holds while the garden's `seq` is this one.
struct SiteAhead {
    site: Site,
    seq: i64,
}

fn add_to_report(report: &mut ImportReport, site: &mut Site) {
    report.names.append(&mut site.names);
    report.warnings.append(&mut site.warnings);
}

/// Gives the way from the ids in the records to the stored ones.
fn create_plants(db: &mut Db, matcher: &Matcher) -> Result<impl Fn(PlantId) -> PlantId + use<>> {
    let mut stored = HashMap::new();
    for plant in matcher.new_plants() {
        let based_on_id = plant.based_on_id.map(|id| stored.get(&id).copied().unwrap_or(id));
        stored.insert(plant.id, store::plants::insert(db, &Plant { based_on_id, ..plant.clone() })?);
    }
    Ok(move |id| stored.get(&id).copied().unwrap_or(id))
}

fn add_to_garden(edit: &mut Edit, site: Site, matcher: &Matcher) -> Result<()> {
    let before = edit.garden.clone();
    let Site { garden, beds, plantings, harvests, .. } = site;
    let plant_id = create_plants(edit.db(), matcher)?;
    let planting_count = plantings.len();
    let harvest_count = harvests.len();
    edit.summary = Some(SummaryDetails::TableImported { planting_count, harvest_count });
    edit.note(ChangeDetails::TableImported { planting_count, harvest_count }, None, None);
    if !edit.ledger.update(&before, &garden)?.is_empty() {
        edit.note(ChangeDetails::GardenEnlarged { width_cm: garden.width_cm, height_cm: garden.height_cm }, None, None);
    }
    let mut stored = HashMap::new();
    for bed in beds {
        let made = edit.ledger.insert(GardenObject { id: ObjectId::default(), ..bed.clone() })?;
        edit.note(ChangeDetails::ObjectImported { object_name: made.name.clone() }, made.id, None);
        stored.insert(bed.id, made.id);
    }
    let object_id = |id| stored.get(&id).copied().unwrap_or(id);
    for planting in plantings {
        edit.ledger.insert(Planting {
            object_id: object_id(planting.object_id),
            plant_id: plant_id(planting.plant_id),
            ..planting
        })?;
    }
    for harvest in harvests {
        edit.ledger.insert(Harvest {
            object_id: harvest.object_id.map(object_id),
            plant_id: plant_id(harvest.plant_id),
            ..harvest
        })?;
    }
    edit.check_limits()
}
