//! Reading the cell that names a row's crop. What stands in brackets at its end may be a variety, as in
//! "Tomato (Brandywine)", part of the crop's name, as in "Beans (runner)", or a remark.

use super::pool::PlantPool;
use crate::plants::search::{
    naming::{NameReading, read_name, read_qualified},
    phrases::{is_only_a_form, join_words},
};

pub struct CropCell<'a> {
    /// What stands before the brackets.
    pub name: &'a str,
    /// What stands in them, if that says which plant it is. Otherwise it is empty.
    pub bracketed: &'a str,
    /// What stands in them, if that is a sentence, which belongs in the notes.
    pub remark: Option<&'a str>,
}

impl<'a> CropCell<'a> {
    pub fn split(text: &'a str, plants: &PlantPool) -> Self {
        let whole = Self { name: text, bracketed: "", remark: None };
        let Some(without_closing) = text.strip_suffix(')') else { return whole };
        let Some((name, bracketed)) = without_closing.split_once('(') else { return whole };
        let name = name.trim();
        let bracketed = bracketed.trim();
        if name.is_empty() || plants.has_plant_called(text) {
            return whole;
        }
        let is_shouted = bracketed.contains(' ') && !bracketed.contains(char::is_lowercase);
        if is_shouted || bracketed.split_whitespace().count() > 3 {
            return Self { name, bracketed: "", remark: Some(bracketed) };
        }
        // "Onions (sets)" are just onions. A runner is a form too, but "Beans (runner)" are runner beans.
        if is_only_a_form(bracketed) && read_qualified(plants.index(), name, bracketed).is_none() {
            return Self { name, bracketed: "", remark: None };
        }
        Self { name, bracketed, remark: None }
    }

    /// All of its words that say which plant it is.
    pub fn full_name(&self) -> String {
        join_words(&[self.name, self.bracketed])
    }

    /// Reads it together with the row's cell for the variety, which may be empty. That cell says which variety it is,
    /// whatever else stands beside the crop.
    pub fn read_with(&self, variety: &str, plants: &PlantPool) -> NameReading {
        let mut reading = read_name(plants.index(), self.name);
        let qualifier = if self.bracketed.is_empty() { variety } else { self.bracketed };
        // "Potato" with "Sweet" is another crop, unless there is a potato of that name already.
        let is_a_known_variety = reading.known_plant().is_some_and(|id| plants.find_variety(id, qualifier).is_some());
        if !qualifier.is_empty()
            && !is_a_known_variety
            && let Some(other_crop) = read_qualified(plants.index(), self.name, qualifier)
        {
            if self.bracketed.is_empty() {
                // The variety's cell was the qualifier, so it has been read.
                return other_crop;
            }
            reading = other_crop;
        } else {
            reading.variety = join_words(&[&reading.variety, self.bracketed]);
        }
        if !variety.is_empty() {
            reading.variety = variety.to_owned();
        }
        reading
    }
}
