//! The plants that the crops and varieties in a table are matched to, against the built-in catalog.

use super::{PlantMatcher, PlantPool};
use crate::{ids::UserId, plants::catalog};

fn catalog_matcher() -> PlantMatcher {
    PlantMatcher::new(PlantPool::new(UserId(1), catalog::numbered()))
}

/// Each case is a crop's cell, a variety's cell, and the name of the plant that they must be matched to.
fn assert_finds(matcher: &mut PlantMatcher, cases: &[(&str, &str, &str)]) {
    for (crop, variety, name) in cases {
        let found = matcher.find(crop, variety).unwrap();
        assert_eq!(matcher.plants.get(found.id).name, *name, "{crop}, {variety}");
    }
}

#[test]
fn names_are_matched_as_a_gardener_means_them() {
    let mut matcher = catalog_matcher();
    let cases = [
        ("TOMATOES", "", "Tomato"),
        ("courgettes", "", "Summer squash"),
        ("rudabaga", "", "Rutabaga"),
        ("Chard (IT IS A BEET)", "", "Swiss chard"),
        ("Tomato (Brandywine)", "", "Tomato 'Brandywine'"),
        ("tomatoes", "brandywine", "Tomato 'Brandywine'"),
        ("Brandywine tomato", "", "Tomato 'Brandywine'"),
        ("Cucumber Lemon", "", "Cucumber 'Lemon'"),
        ("Basil - Lettuce Leaf", "", "Basil 'Lettuce Leaf'"),
        ("garlic", "German Red Garlic", "German Red Garlic"),
        ("garlic", "German Red Garlic", "German Red Garlic"),
        ("lettuce", "Tatsoi", "Lettuce 'Tatsoi'"),
        ("apple", "unknown", "Apple"),
        ("squash", "Red Kuri", "Squash 'Red Kuri'"),
        ("Wildflowers", "", "Wildflowers"),
    ];
    assert_finds(&mut matcher, &cases);
    assert_eq!(matcher.plants.new_plants().count(), 8);
}

#[test]
fn a_variety_or_a_bracket_may_say_which_crop_it_is() {
    let cases = [
        ("Potato", "Sweet", "Sweet potato"),
        ("Beans", "Runner", "Runner bean"),
        ("Pepper (hot)", "Fatalii", "Hot pepper 'Fatalii'"),
        ("Peppers", "Habanero", "Hot pepper 'Habanero'"),
        ("Clover", "Red", "Red clover"),
        ("Bean seeds (runner)", "", "Runner bean"),
        ("Onion (sets)", "", "Onion"),
        ("Onion", "Red", "Onion 'Red'"),
        ("Cherry", "Black", "Sweet cherry 'Black'"),
        ("Gurken", "Tanja", "Cucumber 'Tanja'"),
    ];
    assert_finds(&mut catalog_matcher(), &cases);
}
