//! What a column's header says that it holds.

use std::sync::LazyLock;

use super::{TableKind, cells::amount::Unit};
use crate::domain::text::words;

text_enum! {
    /// `date` is the day of planting or of harvest. `amount` is a lot's quantity, or a harvest's weight, to
    /// which `ounces` is added.
    #[schema(as = ImportField)]
    Field {
        Plant = "plant", Variety = "variety", Bed = "bed", Date = "date", SownOn = "sownOn", RemovedOn = "removedOn",
        Count = "count", Spacing = "spacing", Amount = "amount", Ounces = "ounces", Unit = "unit", SeedsPerUnit = "seedsPerUnit",
        Vendor = "vendor", Link = "link", Year = "year", Cost = "cost", Germination = "germination", Notes = "notes",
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
        "crop|plant|vegetable|common name|crop name|plant name|seed name|species|veg|veggie|herb|produce|seed|type|crop type|plant type|seed type|name|item|what|nom|légume|plante|espèce|culture|pflanze|gemüse|kultur|cultivo|planta|nombre|gewas",
    ),
    (Field::Variety, EVERY, "variety|cultivar|variant|variety name|var|variété|sorte|variedad|ras"),
    (
        Field::Bed,
        GARDEN,
        "bed|bed name|bed id|bed number|bed no|garden bed|plot|location|zone|area|container|field|where|place|planche|parcelle|emplacement|beet|bancal",
    ),
    (
        Field::Date,
        PLANTINGS,
        "planted on|planted|planted date|date planted|planting date|plant date|planted out|transplanted|transplant date|date transplanted|date|start date|start|when|date de plantation|datum|pflanzdatum|fecha",
    ),
    (
        Field::Date,
        HARVESTS,
        "harvested on|harvest date|date harvested|harvested date|date|harvested|picked|date picked|day|when|date de récolte|datum|erntedatum|fecha",
    ),
    (
        Field::SownOn,
        PLANTINGS,
        "sown on|sown indoors|sown|date sown|sown date|sow date|sowing date|sowed|seeded|seeding date|date seeded|started|started indoors|semis|date de semis|aussaat",
    ),
    (
        Field::RemovedOn,
        PLANTINGS,
        "removed on|removed|date removed|removed date|end date|end|ended|until|cleared|pulled|finished",
    ),
    (
        Field::Count,
        PLANTINGS,
        "count|number of plants|plant count|number seeds planted|number of seeds|number planted|seeds planted|quantity|qty|number|amount|how many|plants|seeds|quantité|nombre|anzahl|cantidad",
    ),
    (Field::Count, HARVESTS, "count|number|pieces|how many|number harvested|anzahl"),
    (Field::Spacing, PLANTINGS, "spacing|plant spacing|espacement|abstand"),
    (
        Field::Amount,
        HARVESTS,
        "weight|harvest weight|total weight|wt|yield|amount|quantity|qty|harvest|harvested|poids|quantité|gewicht|menge|peso|cantidad",
    ),
    (
        Field::Amount,
        LOTS,
        "quantity|qty|amount|seed count|number of seeds|count|stock|in stock|on hand|remaining|left|weight|quantité|menge|anzahl|cantidad",
    ),
    (Field::Ounces, HARVESTS, "oz|ounces"),
    (Field::Unit, LOTS, "unit|uom|measure|unité|einheit|unidad"),
    (Field::Unit, HARVESTS, "unit|weight unit|uom|measure|unité|einheit|unidad"),
    (
        Field::SeedsPerUnit,
        LOTS,
        "seeds per unit|seeds per packet|seeds per pack|seeds per gram|seeds per g|seeds per ounce|seeds per oz",
    ),
    (
        Field::Vendor,
        LOTS,
        "vendor|brand|supplier|company|seed company|source|seller|shop|store|from|marque|fournisseur|anbieter|hersteller",
    ),
    (Field::Link, LOTS, "link|url|source url|website|web|lien"),
    (
        Field::Year,
        LOTS,
        "packed year|year packed|packed for|packed|year|year purchased|purchase year|year bought|purchased|bought|purchase date|date purchased|date packed|date|année|jahr|año",
    ),
    (Field::Cost, LOTS, "cost|price|paid|cost per packet|price per packet|prix|preis|precio"),
    (Field::Germination, LOTS, "germination|germination rate|germ rate|germ|viability|keimrate"),
    (
        Field::Notes,
        EVERY,
        "notes|comments|remarks|description|observations|remarques|commentaire|notizen|bemerkung|notas",
    ),
];

type Known = (Field, &'static [TableKind], Vec<Vec<String>>);

static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    HEADERS.iter().map(|(field, kinds, all)| (*field, *kinds, all.split('|').map(words).collect())).collect()
});

impl TableKind {
    pub fn fields(self) -> Vec<Field> {
        HEADERS.iter().filter(|(_, kinds, _)| kinds.contains(&self)).map(|(field, ..)| *field).collect()
    }
}

/// A header, taken apart.
#[derive(Debug, Default)]
pub struct Heading {
    /// What it may be, each with its rank: the lower, the surer.
    pub fields: Vec<(Field, usize)>,
    pub unit: Option<Unit>,
}

impl Heading {
    pub fn read(kind: TableKind, header: &str) -> Self {
        if header.len() > 80 || header == "#" {
            return Self::default();
        }
        let mut spaced = String::new();
        for (before, c) in std::iter::once(' ').chain(header.chars()).zip(header.chars()) {
            match c {
                '/' => spaced.push_str(" per "),
                '#' => spaced.push_str(" number "),
                '$' | '€' | '£' if spaced.trim().is_empty() => spaced.push_str("cost "),
                '$' | '€' | '£' => {}
                '_' | '(' | '[' | '-' => spaced.extend([' ', c, ' ']),
                c if c.is_uppercase() && before.is_lowercase() => spaced.extend([' ', c]),
                c => spaced.push(c),
            }
        }
        let whole = words(&spaced);
        let last = spaced.split_whitespace().rfind(|word| word.contains(char::is_alphabetic)).unwrap_or_default();
        let unit = Unit::of(last);
        // "Weight (kg)", "weight_g", "Weight in grams", and "Date (dd/mm/yy)".
        let mut name = match spaced.split_once(['(', '[']) {
            Some((before, _)) => words(before),
            None => whole[..whole.len().saturating_sub(unit.is_some().into())].to_vec(),
        };
        name.pop_if(|word| word == "in");

        let known = KNOWN.iter().filter(|(_, kinds, _)| kinds.contains(&kind));
        let rank = |(field, _, names): &Known| {
            Some((*field, names.iter().position(|known| *known == whole || *known == name)?))
        };
        let mut fields: Vec<_> = known.filter_map(rank).collect();
        fields.retain(|(field, _)| *field != Field::Germination || !header.to_lowercase().contains("day"));
        // A unit alone, such as "Grams" or "Packets".
        let weighs = matches!(unit, Some(Unit::Weight(_)));
        let counts_seed = kind == TableKind::SeedLots && matches!(unit, Some(Unit::Piece | Unit::Packet));
        if whole.len() == 1 && kind != TableKind::Plantings && (weighs || counts_seed) {
            fields.push((Field::Amount, 50));
        }
        Self { fields, unit }
    }
}
