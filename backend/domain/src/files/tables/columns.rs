//! The fields that a column can hold, and the headers that each is known by.

use std::{collections::HashMap, sync::LazyLock};

use super::{TableKind, cells::amount::Unit};
use crate::text::words;

text_enum! {
    /// `date` is the day of planting or of harvest. `amount` is a lot's quantity, or a harvest's weight, to
    /// which `ounces` is added. `cropAmount` is the harvest of the crop that the column's header names, and `dayAmount`
    /// that of the day that it names.
    #[schema(as = ImportField)]
    Field {
        Plant = "plant", Variety = "variety", Bed = "bed", Date = "date", SownOn = "sownOn", RemovedOn = "removedOn",
        Count = "count", Spacing = "spacing", Amount = "amount", Ounces = "ounces", Unit = "unit", SeedsPerUnit = "seedsPerUnit",
        Vendor = "vendor", Link = "link", Year = "year", Cost = "cost", Germination = "germination", Notes = "notes",
        CropAmount = "cropAmount", DayAmount = "dayAmount",
    }
}

const EVERY: &[TableKind] = &[TableKind::SeedLots, TableKind::Plantings, TableKind::Harvests];
const GARDEN: &[TableKind] = &[TableKind::Plantings, TableKind::Harvests];
const LOTS: &[TableKind] = &[TableKind::SeedLots];
const PLANTINGS: &[TableKind] = &[TableKind::Plantings];
const HARVESTS: &[TableKind] = &[TableKind::Harvests];

/// The surest header of each field comes first.
const HEADERS: &[(Field, &[TableKind], &str)] = &[
    (
        Field::Plant,
        EVERY,
        "crop|plant|vegetable|common name|crop name|plant name|seed name|species|veg|veggie|herb|produce|seed|type|crop type|plant type|seed type|name|item|what|nom|légume|plante|espèce|culture|pflanze|gemüse|kultur|cultivo|planta|nombre|gewas|groente|soort|naam|gemüseart|pflanzenart|art|hortaliza|verdura|especie|samen|saatgut|graine|semence|semilla|zaad|zaden|nom commun|nombre común",
    ),
    (
        Field::Variety,
        EVERY,
        "variety|cultivar|variant|variety name|var|variété|sorte|variedad|ras|variëteit|sortenname",
    ),
    (
        Field::Bed,
        GARDEN,
        "bed|bed name|bed id|bed number|bed no|garden bed|plot|location|zone|area|container|field|where|place|planche|parcelle|emplacement|beet|bancal|raised bed|garden|garden area|garden location|standort|parcela|ubicación|vak|perceel|locatie",
    ),
    (
        Field::Date,
        PLANTINGS,
        "planted on|planted|planted date|date planted|planting date|plant date|planted out|transplanted|transplant date|date transplanted|date|start date|start|when|date de plantation|datum|pflanzdatum|fecha|gepflanzt|pflanzung|plantation|planté|fecha de plantación|plantación|plantdatum|geplant|planting week|week planted|timestamp",
    ),
    (
        Field::Date,
        HARVESTS,
        "harvested on|harvest date|date harvested|harvested date|date|harvested|picked|date picked|day|when|date de récolte|datum|erntedatum|fecha|geerntet|oogstdatum|geoogst|jour|día|dag|timestamp|week",
    ),
    (
        Field::SownOn,
        PLANTINGS,
        "sown on|sown indoors|sown|date sown|sown date|sow date|sowing date|sowed|seeded|seeding date|date seeded|started|started indoors|semis|date de semis|aussaat|aussaatdatum|gesät|semé|siembra|fecha de siembra|zaaidatum|gezaaid|sowing week",
    ),
    (
        Field::RemovedOn,
        PLANTINGS,
        "removed on|removed|date removed|removed date|end date|end|ended|until|cleared|pulled|finished|date finished|finish date|date done|date ended|date cleared|date pulled|removal date|geräumt|enddatum|fin|date de fin|arraché|fecha de fin|einddatum|geruimd",
    ),
    (
        Field::Count,
        PLANTINGS,
        "count|number of plants|plant count|number seeds planted|number of seeds|number planted|seeds planted|qty planted|quantity planted|amount planted|no planted|no of plants|quantity|qty|number|amount|how many|plants|seeds|quantité|nombre|anzahl|cantidad|stückzahl|aantal",
    ),
    (
        Field::Count,
        HARVESTS,
        "count|number|pieces|how many|number harvested|num|no harvested|number picked|anzahl|stück|stückzahl|unidades|aantal|stuks|bunches|heads",
    ),
    (
        Field::Spacing,
        PLANTINGS,
        "spacing|plant spacing|espacement|abstand|pflanzabstand|distancia|afstand|plantafstand",
    ),
    (
        Field::Amount,
        HARVESTS,
        "weight|harvest weight|total weight|wt|yield|amount|quantity|qty|harvest|harvested|poids|quantité|gewicht|menge|peso|cantidad|erntemenge|erntegewicht|ertrag|ernte|récolte|cosecha|hoeveelheid|opbrengst|oogst",
    ),
    (
        Field::Amount,
        LOTS,
        "quantity|qty|amount|seed count|number of seeds|no of seeds|count|stock|in stock|on hand|remaining|left|weight|quantité|menge|anzahl|cantidad|bestand|vorrat|gewicht|poids|peso|existencias|voorraad|aantal|hoeveelheid",
    ),
    (Field::Ounces, HARVESTS, "oz|ounces"),
    (
        Field::Unit,
        LOTS,
        "unit|quantity unit|qty unit|amount unit|weight unit|unit of measure|uom|measure|unité|einheit|unidad|eenheid",
    ),
    (
        Field::Unit,
        HARVESTS,
        "unit|weight unit|quantity unit|qty unit|amount unit|yield unit|unit of measure|uom|measure|unité|einheit|unidad|eenheid",
    ),
    (
        Field::SeedsPerUnit,
        LOTS,
        "seeds per unit|seeds per packet|seeds per pack|seeds per gram|seeds per g|seeds per ounce|seeds per oz",
    ),
    (
        Field::Vendor,
        LOTS,
        "vendor|brand|supplier|company|seed company|source|seller|shop|store|from|marque|fournisseur|anbieter|hersteller|lieferant|bezugsquelle|herkunft|semencier|proveedor|marca|leverancier|merk|bought from|where bought|purchased from",
    ),
    (Field::Link, LOTS, "link|url|source url|website|web|lien|enlace"),
    (
        Field::Year,
        LOTS,
        "packed year|year packed|packed for|packed|year|year purchased|purchase year|year bought|purchased|bought|purchase date|date purchased|date packed|date|année|jahr|año|jaar|kaufjahr",
    ),
    (
        Field::Cost,
        LOTS,
        "cost|price|paid|cost per packet|price per packet|prix|preis|precio|prijs|kosten|coût|coste|gesamtpreis|price per unit|cost per unit|price per pack|cost per pack|amount paid",
    ),
    (
        Field::Germination,
        LOTS,
        "germination|germination rate|germ rate|germ|viability|keimrate|keimfähigkeit|taux de germination|germinación|kiemkracht",
    ),
    (
        Field::Notes,
        EVERY,
        "notes|comments|remarks|description|observations|remarques|commentaire|notizen|bemerkung|notas|notiz|bemerkungen|anmerkungen|kommentar|observaciones|comentarios|opmerking|opmerkingen|notities",
    ),
];

/// One thing that a header may mean.
#[derive(Debug, Clone, Copy)]
pub struct Claim {
    pub field: Field,
    /// The lower, the surer.
    pub rank: usize,
}

/// By the `words` of a header, joined: what it may mean, and in which kinds of table.
type Known = HashMap<String, Vec<(Claim, &'static [TableKind])>>;

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let mut known = Known::new();
    for (field, kinds, headers) in HEADERS {
        for (rank, header) in headers.split('|').enumerate() {
            known.entry(words(header).join(" ")).or_default().push((Claim { field: *field, rank }, *kinds));
        }
    }
    known
});

impl TableKind {
    pub fn fields(self) -> Vec<Field> {
        let mut fields: Vec<Field> =
            HEADERS.iter().filter(|(_, kinds, _)| kinds.contains(&self)).map(|(field, ..)| *field).collect();
        if self == Self::Harvests {
            fields.extend([Field::CropAmount, Field::DayAmount]);
        }
        fields
    }

    /// What a header of exactly these words may mean, each field once.
    pub(super) fn claims(self, header: &[String]) -> Vec<Claim> {
        let mut claims: Vec<Claim> = Vec::new();
        for (claim, kinds) in KNOWN.get(&header.join(" ")).into_iter().flatten() {
            if kinds.contains(&self) && claims.iter().all(|other| other.field != claim.field) {
                claims.push(*claim);
            }
        }
        claims
    }

    /// How a unit is read: only a harvest is counted in bunches.
    pub(super) fn unit_reader(self) -> fn(&str) -> Option<Unit> {
        if self == Self::Harvests { Unit::of_harvest } else { Unit::of }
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

    /// Whether each of several such columns gives a record of its own.
    pub(super) fn is_spread(self) -> bool {
        matches!(self, Self::CropAmount | Self::DayAmount)
    }
}
