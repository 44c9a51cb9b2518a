//! The headers that each field is known by, in English, French, German, Spanish and Dutch.

use std::{collections::HashMap, sync::LazyLock};

use crate::{
    files::tables::{Field, TableKind},
    text::words,
};

struct FieldHeaders {
    field: Field,
    /// The kinds of table in which these headers mean this field.
    kinds: &'static [TableKind],
    /// With bars between them, and the surest first.
    headers: &'static str,
}

const EVERY_KIND: &[TableKind] = &[TableKind::SeedLots, TableKind::Plantings, TableKind::Harvests];
const PLANTINGS_AND_HARVESTS: &[TableKind] = &[TableKind::Plantings, TableKind::Harvests];
const SEED_LOTS: &[TableKind] = &[TableKind::SeedLots];
const PLANTINGS: &[TableKind] = &[TableKind::Plantings];
const HARVESTS: &[TableKind] = &[TableKind::Harvests];

const KNOWN_HEADERS: &[FieldHeaders] = &[
    FieldHeaders {
        field: Field::Plant,
        kinds: EVERY_KIND,
        headers: "crop|plant|vegetable|common name|crop name|plant name|seed name|species|veg|veggie|herb|produce|\
            seed|type|crop type|plant type|seed type|name|item|what|nom|légume|plante|espèce|culture|pflanze|\
            gemüse|kultur|cultivo|planta|nombre|gewas|groente|soort|naam|gemüseart|pflanzenart|art|hortaliza|\
            verdura|especie|samen|saatgut|graine|semence|semilla|zaad|zaden|nom commun|nombre común",
    },
    FieldHeaders {
        field: Field::Variety,
        kinds: EVERY_KIND,
        headers: "variety|cultivar|variant|variety name|var|variété|sorte|variedad|ras|variëteit|sortenname",
    },
    FieldHeaders {
        field: Field::Bed,
        kinds: PLANTINGS_AND_HARVESTS,
        headers: "bed|bed name|bed id|bed number|bed no|garden bed|plot|location|zone|area|container|field|where|\
            place|planche|parcelle|emplacement|beet|bancal|raised bed|garden|garden area|garden location|\
            standort|parcela|ubicación|vak|perceel|locatie",
    },
    FieldHeaders {
        field: Field::Date,
        kinds: PLANTINGS,
        headers: "planted on|planted|planted date|date planted|planting date|plant date|planted out|transplanted|\
            transplant date|date transplanted|date|start date|start|when|date de plantation|datum|pflanzdatum|\
            fecha|gepflanzt|pflanzung|plantation|planté|fecha de plantación|plantación|plantdatum|geplant|\
            planting week|week planted|timestamp",
    },
    FieldHeaders {
        field: Field::Date,
        kinds: HARVESTS,
        headers: "harvested on|harvest date|date harvested|harvested date|date|harvested|picked|date picked|day|\
            when|date de récolte|datum|erntedatum|fecha|geerntet|oogstdatum|geoogst|jour|día|dag|timestamp|\
            week",
    },
    FieldHeaders {
        field: Field::SownOn,
        kinds: PLANTINGS,
        headers: "sown on|sown indoors|sown|date sown|sown date|sow date|sowing date|sowed|seeded|seeding date|\
            date seeded|started|started indoors|semis|date de semis|aussaat|aussaatdatum|gesät|semé|siembra|\
            fecha de siembra|zaaidatum|gezaaid|sowing week",
    },
    FieldHeaders {
        field: Field::RemovedOn,
        kinds: PLANTINGS,
        headers: "removed on|removed|date removed|removed date|end date|end|ended|until|cleared|pulled|finished|\
            date finished|finish date|date done|date ended|date cleared|date pulled|removal date|geräumt|\
            enddatum|fin|date de fin|arraché|fecha de fin|einddatum|geruimd",
    },
    FieldHeaders {
        field: Field::Count,
        kinds: PLANTINGS,
        headers: "count|number of plants|plant count|number seeds planted|number of seeds|number planted|\
            seeds planted|qty planted|quantity planted|amount planted|no planted|no of plants|quantity|qty|\
            number|amount|how many|plants|seeds|quantité|nombre|anzahl|cantidad|stückzahl|aantal",
    },
    FieldHeaders {
        field: Field::Count,
        kinds: HARVESTS,
        headers: "count|number|pieces|how many|number harvested|num|no harvested|number picked|anzahl|stück|\
            stückzahl|unidades|aantal|stuks|bunches|heads",
    },
    FieldHeaders {
        field: Field::Spacing,
        kinds: PLANTINGS,
        headers: "spacing|plant spacing|espacement|abstand|pflanzabstand|distancia|afstand|plantafstand",
    },
    FieldHeaders { field: Field::Start, kinds: PLANTINGS, headers: "way to start" },
    FieldHeaders {
        field: Field::Amount,
        kinds: HARVESTS,
        headers: "weight|harvest weight|total weight|wt|yield|amount|quantity|qty|harvest|harvested|poids|quantité|\
            gewicht|menge|peso|cantidad|erntemenge|erntegewicht|ertrag|ernte|récolte|cosecha|hoeveelheid|\
            opbrengst|oogst",
    },
    FieldHeaders {
        field: Field::Amount,
        kinds: SEED_LOTS,
        headers: "quantity|qty|amount|seed count|number of seeds|no of seeds|count|stock|in stock|on hand|remaining|\
            left|weight|quantité|menge|anzahl|cantidad|bestand|vorrat|gewicht|poids|peso|existencias|voorraad|\
            aantal|hoeveelheid",
    },
    FieldHeaders { field: Field::Ounces, kinds: HARVESTS, headers: "oz|ounces" },
    FieldHeaders {
        field: Field::Unit,
        kinds: SEED_LOTS,
        headers: "unit|quantity unit|qty unit|amount unit|weight unit|unit of measure|uom|measure|unité|einheit|\
            unidad|eenheid",
    },
    FieldHeaders {
        field: Field::Unit,
        kinds: HARVESTS,
        headers: "unit|weight unit|quantity unit|qty unit|amount unit|yield unit|unit of measure|uom|measure|unité|\
            einheit|unidad|eenheid",
    },
    FieldHeaders {
        field: Field::SeedsPerUnit,
        kinds: SEED_LOTS,
        headers: "seeds per unit|seeds per packet|seeds per pack|seeds per gram|seeds per g|seeds per ounce|\
            seeds per oz",
    },
    FieldHeaders {
        field: Field::Vendor,
        kinds: SEED_LOTS,
        headers: "vendor|brand|supplier|company|seed company|source|seller|shop|store|from|marque|fournisseur|\
            anbieter|hersteller|lieferant|bezugsquelle|herkunft|semencier|proveedor|marca|leverancier|merk|\
            bought from|where bought|purchased from",
    },
    FieldHeaders { field: Field::Link, kinds: SEED_LOTS, headers: "link|url|source url|website|web|lien|enlace" },
    FieldHeaders {
        field: Field::Year,
        kinds: SEED_LOTS,
        headers: "packed year|year packed|packed for|packed|year|year purchased|purchase year|year bought|purchased|\
            bought|purchase date|date purchased|date packed|date|année|jahr|año|jaar|kaufjahr",
    },
    FieldHeaders {
        field: Field::Cost,
        kinds: SEED_LOTS,
        headers: "cost|price|paid|cost per packet|price per packet|prix|preis|precio|prijs|kosten|coût|coste|\
            gesamtpreis|price per unit|cost per unit|price per pack|cost per pack|amount paid",
    },
    FieldHeaders {
        field: Field::Germination,
        kinds: SEED_LOTS,
        headers: "germination|germination rate|germ rate|germ|viability|keimrate|keimfähigkeit|taux de germination|\
            germinación|kiemkracht",
    },
    FieldHeaders {
        field: Field::Notes,
        kinds: EVERY_KIND,
        headers: "notes|comments|remarks|description|observations|remarques|commentaire|notizen|bemerkung|notas|\
            notiz|bemerkungen|anmerkungen|kommentar|observaciones|comentarios|opmerking|opmerkingen|notities",
    },
];

/// One thing that a header may mean.
#[derive(Debug, Clone, Copy)]
pub struct HeaderMeaning {
    pub field: Field,
    /// The lower, the surer. For a known header it is the position in its field's list.
    pub rank: usize,
}

struct IndexEntry {
    meaning: HeaderMeaning,
    kinds: &'static [TableKind],
}

/// The known headers by their `words`, joined with spaces.
static INDEX: LazyLock<HashMap<String, Vec<IndexEntry>>> = LazyLock::new(|| {
    let mut index: HashMap<String, Vec<IndexEntry>> = HashMap::new();
    for known in KNOWN_HEADERS {
        for (rank, header) in known.headers.split('|').enumerate() {
            let entry = IndexEntry { meaning: HeaderMeaning { field: known.field, rank }, kinds: known.kinds };
            index.entry(words(header).join(" ")).or_default().push(entry);
        }
    }
    index
});

/// The fields that a column can hold in this kind of table.
pub fn fields_of(kind: TableKind) -> Vec<Field> {
    let of_this_kind = KNOWN_HEADERS.iter().filter(|known| known.kinds.contains(&kind));
    let mut fields: Vec<Field> = of_this_kind.map(|known| known.field).collect();
    // These have no fixed headers: each is headed by a crop or a day.
    if kind == TableKind::Harvests {
        fields.extend([Field::CropAmount, Field::DayAmount]);
    }
    fields
}

/// What a header of exactly these words may mean, with each field at most once.
pub fn exact_meanings(kind: TableKind, header_words: &[String]) -> Vec<HeaderMeaning> {
    let Some(entries) = INDEX.get(&header_words.join(" ")) else { return Vec::new() };
    let mut meanings = Vec::new();
    for entry in entries {
        if entry.kinds.contains(&kind) && !has_field(&meanings, entry.meaning.field) {
            meanings.push(entry.meaning);
        }
    }
    meanings
}

pub fn has_field(meanings: &[HeaderMeaning], field: Field) -> bool {
    meanings.iter().any(|meaning| meaning.field == field)
}
