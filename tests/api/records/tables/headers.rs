//! Tables whose header, or whose shape, is not the plain one.

use super::empty;
use crate::support::*;

on_both_databases!(
    a_record_is_never_taken_for_the_header,
    a_known_header_is_found_among_other_words,
    every_column_that_is_not_read_is_named,
    columns_of_notes_are_joined,
    a_column_for_each_crop_or_day_gives_a_harvest_for_each_cell,
    a_crop_that_is_written_once_holds_for_the_rows_under_it,
);

fn a_record_is_never_taken_for_the_header(engine: Engine) {
    let server = Server::start(engine);
    let rows = ["Oca,,,seeds,,,,3.1,,,", "Leek,,50,seeds,,,,2,,,"];
    for file in [
        "Laji,Varasto,Hinta,Tilaa,\nOca,,€ 3.10,x,vähän\nLeek,50,€ 2.00,,\n",
        "Laji,Varasto,Hinta,Tyyppi,Mistä\nOca,,3.10,Seed,Store\nLeek,50,2.00,,\n",
    ] {
        Garden::assert_imports(&server, "seed-lots&columns=plant,amount,cost", file, &rows);
    }
    let rows = ["Kale,,,seeds,,,,,Store,,", "Leek,,,seeds,,,,,Shop,,"];
    for file in ["Kale,Seed,Store\nLeek,Seed,Shop\n", "Laji,Tyyppi,Mistä\nKale,Seed,Store\nLeek,Seed,Shop\n"] {
        Garden::assert_imports(&server, "seed-lots&columns=plant,,vendor", file, &rows);
    }
}

fn a_known_header_is_found_among_other_words(engine: Engine) {
    let server = Server::start(engine);
    for file in [
        "crop,harvest_date,net_wt_kg\nKale,2024-09-14,1.5\n",
        "Plant type,Timestamp,Quantity measure,Quantity value,Quantity unit\nKale,2024-09-14T08:00:00,weight,1.5,kg\n",
        "Légume;Date de la récolte;Poids total (g)\nChou kale;14/09/2024;1500\n",
        "Groente;Oogstdatum;Opbrengst in kg\nBoerenkool;14-09-2024;1,5\n",
    ] {
        Garden::assert_imports(&server, "harvests", file, &["Kale,,,2024-09-14,1500,,"]);
    }
    let file =
        "Packet ID,English common name,Approximate seed count,Seed supplier,Purchase price\nP1,Yacon,30,Hill,4.25\n";
    Garden::assert_imports(&server, "seed-lots", file, &["Yacon,,30,seeds,,,,4.25,Hill,,"]);
}

fn every_column_that_is_not_read_is_named(engine: Engine) {
    let (_server, garden) = empty(engine);
    let spare: Vec<String> = ('A'..='J').map(|letter| format!("Drawer {letter}{letter}")).collect();
    let file = format!("Crop,Never used,{}\nKale,{}\n", spare.join(","), ",top".repeat(spare.len()));
    let warnings = garden.import("seed-lots&dryRun=true", file).ok()["warnings"].to_string();
    for header in &spare {
        assert_says(&warnings, header);
    }
    assert!(!warnings.contains("Never used"), "{warnings}");
}

fn columns_of_notes_are_joined(engine: Engine) {
    let server = Server::start(engine);
    let file = "Crop,Notes,Taste,Comments\nKale,Tall,Bitter,Netted\n";
    Garden::assert_imports(&server, "seed-lots", file, &["Kale,,,seeds,,,,,,,Tall", "Netted"]);
    let told = "seed-lots&columns=plant,notes,notes,notes";
    Garden::assert_imports(&server, told, file, &["Kale,,,seeds,,,,,,,Tall", "Bitter", "Netted"]);
}

fn a_column_for_each_crop_or_day_gives_a_harvest_for_each_cell(engine: Engine) {
    let (server, garden) = empty(engine);
    let rows = ["Beet,,,2024-07-14,300,,", "Beet,,,2024-07-21,150,,", "Oca,,,2024-07-21,80,,", "Pea,,,2024-07-21,40,,"];
    for file in [
        "Date,Beets,Oca,Peas,Rain (mm),Total\n7/14/2024,300,,0,4,300\n7/21/2024,150,80,40,0,270\nTotal,450,80,40,4,570\n",
        ",Rote Bete (kg),Oca,Erbsen\n14.07.2024,0.3,,\n21.07.2024,0.15,80,40\n",
        "date,beet_yield_g,oca,pea_weight\n2024-07-14,300,,\n2024-07-21,150,80,40\n",
        "Crop,2024-07-14,2024-07-21,Total\nBeets,300,150,450\nOca,,80,80\nPeas,,40,40\n",
    ] {
        Garden::assert_imports(&server, "harvests&unit=g", file, &rows);
    }

    let file = "Date,Kale,Leeks\n2024-10-01,lots,200\n";
    let preview = garden.import("harvests&dryRun=true&columns=date,cropAmount,cropAmount", file).ok();
    assert_eq!(json!([preview["imported"], super::problems(&preview)]), json!([1, [[2, "Kale", true]]]));
    assert_eq!(each(&preview["questions"], "key"), json!(["unit"]));
    garden.import("harvests&columns=date,plant,cropAmount", file).invalid("columns");
}

fn a_crop_that_is_written_once_holds_for_the_rows_under_it(engine: Engine) {
    let server = Server::start(engine);
    let rows = ["Pea,Alderman,,seeds,,,,2,,,", "Pea,Meteor,,seeds,,,,3,,,", "Leek,Bandit,,seeds,,,,4,,,"];
    for file in [
        "Crop,Variety,Price\nPeas,Alderman,2\n,Meteor,3\nLeeks,Bandit,4\n",
        "Crop,Variety,Price\nPeas,,\n,Alderman,2\n,Meteor,3\nLeeks,,\n,Bandit,4\n",
        "Crop,Variety,Price\nPeas,Alderman,2\nditto,Meteor,3\nLeeks,Bandit,4\n,,9\n",
    ] {
        let report = Garden::assert_imports(&server, "seed-lots", file, &rows);
        assert_says(&report["warnings"], "takes the one above it");
    }

    // Here crops are written on every row, so one is missing.
    let file = "Crop,Variety,Price\nPeas,Alderman,2\nPeas,Meteor,3\n,Bandit,4\n";
    let report = Garden::assert_imports(&server, "seed-lots", file, &rows[..2]);
    assert_eq!(super::problems(&report), json!([[4, "Crop", true]]));
}
