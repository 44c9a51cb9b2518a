use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::{empty, problems};
use crate::support::*;

on_both_databases!(
    one_table_reads_the_same_however_it_is_saved,
    what_a_file_leaves_unclear_is_asked_and_never_guessed,
    a_seed_box_is_read_from_untidy_cells,
    a_wrong_column_can_be_corrected,
    look_alikes_are_not_misread,
);

const TABLE: &str = "Vegetable ,Variety,Plot,Date,Weight (kg),Notes
tomatoes,Cœur de Bœuf,A,14/07/2024,1.25,First
jalapeño,NA,1,03/08/2024,0.125,
rudabaga,,A,30/11/2024,12
";

fn workbook() -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Read me").unwrap().write(0, 0, "Weighed on the kitchen scales").unwrap();
    let sheet = book.add_worksheet().set_name("2024").unwrap();
    for (row, line) in (2..).zip(TABLE.lines()) {
        for (column, cell) in (1..).zip(line.split(',')) {
            let day = chrono::NaiveDate::parse_from_str(cell, "%d/%m/%Y")
                .map(|day| ExcelDateTime::parse_from_str(&day.to_string()));
            match (cell.parse::<f64>(), day) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Ok(day)) => {
                    sheet.write_with_format(row, column, day.unwrap(), &Format::new().set_num_format("m/d/yy"))
                }
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

fn one_table_reads_the_same_however_it_is_saved(engine: Engine) {
    let (_server, garden) = empty(engine);
    let tabs = TABLE.replace(',', "\t");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let (header, body) = TABLE.split_once('\n').unwrap();
    let forms = [
        TABLE.into(),
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")).into(),
        TABLE.replace('\n', "\r").into(),
        TABLE.replace(',', ";").replace('.', ",").into(),
        format!("sep=|\n{}", TABLE.replace(',', "|")).into(),
        TABLE.replace(',', ", ").replace("First", "\"First\"").into(),
        utf16(&format!("\u{feff}{tabs}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{tabs}"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(TABLE).0.into(),
        format!("Harvest log,,\n\n,,,,13.375,\n{header}\n,,,,,\n{body}{header}\nTotal,,,,13.375,\n").into(),
        format!("{}\n,,,,(kg),\n{body}", header.replace(" (kg)", "")).into(),
        workbook(),
    ];
    for (index, file) in forms.iter().enumerate() {
        let garden = Garden::new(&garden.user);
        let report = garden.import("harvests", file).ok();
        assert_eq!(
            json!([report["imported"], report["problems"], report["questions"]]),
            json!([3, [], []]),
            "form {index}"
        );
        let rows = [
            "Tomato,Cœur de Bœuf,A,2024-07-14,1250,,First",
            "Hot pepper,,1,2024-08-03,125,,",
            "Rutabaga,,A,2024-11-30,12000,,",
        ];
        assert_eq!(garden.rows("harvests"), rows, "form {index}");
    }
    let preview = garden.import("harvests&dryRun=true", workbook()).ok();
    assert_eq!(
        json!([preview["sheet"], preview["sheets"], preview["headerRow"]]),
        json!(["2024", ["Read me", "2024"], 3])
    );
    assert_eq!(each(&preview["columns"], "field"), json!([null, "plant", "variety", "bed", "date", "amount", "notes"]));
    assert_eq!(each(&preview["names"], "how"), json!(["exact", "synonym", "typo", "created", "created"]));
    assert_eq!(garden.history(), [Value::Null; 0]);
}

fn what_a_file_leaves_unclear_is_asked_and_never_guessed(engine: Engine) {
    let (_server, garden) = empty(engine);
    let file = "crop;date;weight\nkale;04/05/2024;1,250\nkale;06/07/2024;2\n";
    let preview = garden.import("harvests&dryRun=true", file).ok();
    assert_eq!(each(&preview["questions"], "key"), json!(["dateOrder", "decimal", "unit"]));
    assert_says(garden.import("harvests&unit=kg&decimal=comma", file).invalid("dateOrder"), "04/05/2024");
    assert_eq!(garden.history(), [Value::Null; 0]);
    garden.import("harvests&unit=kg&decimal=comma&dateOrder=mdy", file).ok();
    garden.import("harvests&unit=g&decimal=point&dateOrder=dmy", file).ok();
    let days = ["2024-04-05,1250", "2024-05-04,1250", "2024-06-07,2000", "2024-07-06,2"];
    assert_eq!(garden.rows("harvests"), days.map(|day| format!("Kale,,,{day},,")));

    // Each column has its own order, whatever is answered for others.
    let two_ways = "crop,planted,removed\npea,4/21/24,23/07/2024\npea,5/6/24,01/08/2024\n";
    garden.import("plantings&dateOrder=dmy", two_ways).ok();
    assert_says(&garden.rows("plantings")[1], "2024-05-06,2024-08-01");
}

fn a_seed_box_is_read_from_untidy_cells(engine: Engine) {
    let (_server, garden) = empty(engine);
    let file = "Type,Name,Brand,Year,Seeds,Germination,URL,Shelf
Tomatoes,Juliet,Hill,2023; 2024,~20,0.85,https://example.com/j,1
Chard (GOOD IN WINTER),//,–,04/2026,24–30,85%,,2
Peas,Alderman,,,2.5 g,,javascript:alert(1),3
Oca,Red,,,Approx. 150 seeds
Leek,Bandit,,soon,Unknown
Dill,Bouquet,,,\"a pinch,
or two\"
?,Mystery,Hill,2020,5
";
    let report = garden.import("seed-lots", file).ok();
    assert_eq!(
        problems(&report),
        json!([[4, "URL", false], [6, "Year", false], [7, "Seeds", false], [8, "Type", true]])
    );
    assert_says(&report["warnings"], "“24–30” in row 3 as 24");
    assert_eq!(
        garden.rows("seed-lots"),
        [
            "Tomato,Juliet,20,seeds,,2023,85%,,Hill,https://example.com/j,",
            "Swiss chard,,24,seeds,,2026,85%,,,,GOOD IN WINTER",
            "Pea,Alderman,2.5,grams,,,,,,,URL: javascript:alert(1)",
            "Oca,Red,150,seeds,,,,,,,",
            "Leek,Bandit,,seeds,,,,,,,Year: soon",
            "Dill,Bouquet,,seeds,,,,,,,Seeds: a pinch,",
            "or two",
        ]
    );
    assert_says(&garden.import("seed-lots&dryRun=true", file).ok()["warnings"][0], "imported before");
}

fn a_wrong_column_can_be_corrected(engine: Engine) {
    let (_server, garden) = empty(engine);
    let file = "Mitä,Milloin,Paljonko\ntomato,2024-07-14,2 lb 4 oz\nleek,2024-10-01,3 pieces\n";
    let preview = garden.import("harvests&dryRun=true", file).ok();
    assert_eq!((each(&preview["columns"], "field"), &preview["imported"]), (json!(["plant", null, null]), &json!(0)));
    assert_says(garden.import("harvests", file).invalid("columns"), "the date, or the weight");
    for wrong in ["plant,plant", "plant,vendor", "plant,date,amount,notes"] {
        garden.import(&format!("harvests&columns={wrong}"), file).invalid("columns");
    }
    let (_, headless) = file.split_once('\n').unwrap();
    assert_eq!(garden.import("harvests&dryRun=true&columns=plant,date,amount", headless).ok()["imported"], 2);
    garden.import("harvests&columns=plant,date,amount", file).ok();
    assert_eq!(garden.rows("harvests"), ["Tomato,,,2024-07-14,1020.582833,,", "Leek,,,2024-10-01,,3,"]);
}

fn look_alikes_are_not_misread(engine: Engine) {
    let (_server, garden) = empty(engine);
    for (kind, file, last_row) in [
        ("harvests", "Crop,Date,g\npea,8.21.2024,1\npea,9.5.2024,2\n", "Pea,,,2024-09-05,2,,"),
        ("harvests", "Crop,Date,g\npea,9.5.2024,2\n", "Pea,,,2024-05-09,2,,"),
        ("harvests", "Crop,Date,Lbs,Oz\npea,2024-07-01,2,12\n", "Pea,,,2024-07-01,1247.379018,,"),
        ("harvests", "Crop,Date,Number,Unit\npea,2024-07-01,2.5,kg\n", "Pea,,,2024-07-01,2500,,"),
        ("harvests", "Crop,Date,g\npea,2024-07-01,2\nPea total,2024-07-02,2\n", "Pea,,,2024-07-01,2,,"),
        (
            "plantings",
            "Number,Crop,Date\n7,fig,2020-04-01\n8,fig,2020-04-01\n9,fig,2020-04-01\n10,fig,2020-04-01\n",
            "Fig,,Imported,1,",
        ),
        ("seed-lots", "Crop,Germination (days)\npea,70\n", "Pea,,,seeds,,,,,,,"),
        ("seed-lots", "Crop,Germination\nleek,7\n", "Leek,,,seeds,,,,,,,Germination: 7"),
    ] {
        let garden = Garden::new(&garden.user);
        garden.import(kind, file).ok();
        assert!(garden.rows(kind).last().unwrap().starts_with(last_row), "{file}: {:?}", garden.rows(kind));
    }
    assert_eq!(
        garden.import("seed-lots&dryRun=true", "Brandywine tomato,30\nBasil,20\nCarrot,100\n").ok()["imported"],
        3
    );
    garden.import("harvests", "Gemüse\tDatum\tGewicht (g)\nkale\t2024-07-01\t1.250\n").invalid("decimal");
    let in_pounds = garden.import("seed-lots&dryRun=true", b"Crop,Cost\nKale,\xA33\n").ok();
    assert_eq!(in_pounds["columns"][1]["samples"], json!(["£3"]));
    let dittos = "Crop\tDate\tg\tNotes\npea\t2024-07-01\t1\t\"\npea\t2024-07-02\t1\t\"\n";
    assert_says(garden.import("harvests", dittos).invalid("body"), "ditto");
    let two_tables = "Crop,Date,Weight (g)\npea,2024-07-01,1\nCrop,Date,Weight (oz)\npea,2024-07-02,1\n";
    assert_says(garden.import("harvests", two_tables).invalid("body"), "another header in row 3");
}
