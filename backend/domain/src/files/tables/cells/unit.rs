//! The units that stand beside numbers in gardeners' tables, in five languages.

use std::{collections::HashSet, sync::LazyLock};

use super::{markers::has_digit, normal_form::normalise};
use crate::{
    text::words,
    units::{OUNCE_GRAMS, POUND_GRAMS, Units},
};

/// A measure is something that a harvest is counted in, where a bare count would mislead: 6 bunches of kale are not
/// 6 kales.
static MEASURES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let all = "bunch bu bch bundle head hd ear cob stem stalk sprig leaf leaves root pod bulb clove tuber plant bouquet \
        pint pt quart qt gallon gal cup litre liter l bushel peck dozen doz handful bowl basket punnet clamshell box bag \
        sack bucket crate case flat tray tote bin tub jar pack packet \
        bund bündel kopf köpfe kolben stange stangen knolle knollen schale schalen korb körbe kiste kisten eimer beutel \
        handvoll botte tête pied épi barquette panier cagette caisse seau seaux poignée \
        manojo atado ramo cabeza mazorca cesta caja bolsa cubo bandeja puñado litro \
        bos bossen bosje krop kroppen struik struiken bakje mand manden kist emmer zak zakken handvol";
    words(all).into_iter().collect()
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unit {
    /// A unit that weighs so many grams.
    Weight(f64),
    /// A unit that is so many centimetres long.
    Length(f64),
    /// Anything that is counted one by one.
    Piece,
    Packet,
    Percent,
}

impl Unit {
    pub fn parse(word: &str) -> Option<Self> {
        let word = normalise(word);
        let word = word.trim_matches(|c: char| "()[]. ".contains(c));
        let singular = word.strip_suffix('s').unwrap_or(word);
        let unit = match singular {
            "mg" => Self::Weight(0.001),
            "g" | "gr" | "gm" | "gram" | "gramm" | "gramme" | "gramo" => Self::Weight(1.0),
            "kg" | "kilo" | "kilogram" | "kilogramme" | "kilogramm" | "kilogramo" => Self::Weight(1000.0),
            "oz" | "ounce" => Self::Weight(OUNCE_GRAMS),
            "lb" | "pound" => Self::Weight(POUND_GRAMS),
            "packet" | "pack" | "pkt" | "pk" | "package" | "sachet" | "paquet" | "paquete" | "sobre" | "tüte"
            | "tüten" | "päckchen" | "zakje" => Self::Packet,
            "%" | "percent" => Self::Percent,
            "count" | "ct" | "each" | "ea" | "x" | "pc" | "piece" | "item" | "seed" | "plant" | "seedling" | "bulb"
            | "clove" | "tuber" | "set" | "head" | "fruit" | "ear" | "stem" | "graine" | "pièce" | "stück" | "stk"
            | "samen" | "korn" | "semilla" | "pieza" | "stuk" | "zaden" => Self::Piece,
            _ if has_digit(word) => return None,
            _ => Self::Length(Units::parse_length(&format!("1 {word}"))?),
        };
        Some(unit)
    }

    /// Like `parse`, but bunches, baskets, packets and the like are pieces too.
    pub fn parse_for_harvest(word: &str) -> Option<Self> {
        let says_unit = ["unit", "units", "unité", "unités", "unidad", "unidades"].contains(&normalise(word).as_str());
        match Self::parse(word) {
            None | Some(Self::Packet) if says_unit || is_measure(word) => Some(Self::Piece),
            other => other,
        }
    }
}

/// True of "bunches" or "half pints", but not of "kg box" or "per plant", where the number is not a count.
pub fn is_measure(unit: &str) -> bool {
    let ends_in_a_measure = words(unit).last().is_some_and(|word| MEASURES.contains(word));
    let is_a_weight_or_rate =
        unit.split_whitespace().any(|word| word == "per" || matches!(Unit::parse(word), Some(Unit::Weight(_))));
    ends_in_a_measure && !is_a_weight_or_rate
}
