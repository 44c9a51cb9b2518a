//! Whatever is written in a form that people use reads back as itself, and nothing makes a parser panic.

use chrono::{Days, NaiveDate};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    amount::{Amount, WrittenAmount},
    date::{DateOrder, WrittenDate, WrittenYear},
    guard_text,
    number::{DecimalMark, WrittenNumber, write_unambiguously},
    read_text,
    unit::Unit,
};
use crate::{fixtures::day, text::thousands, units::Units};

fn days() -> impl Strategy<Value = NaiveDate> {
    (0..36_000_u64).prop_map(|days| day("1937-01-01") + Days::new(days))
}

/// Writes a day in a form, and checks that it reads back in this order and never implies another.
fn assert_reads_back(day: NaiveDate, form: &str, order: Option<DateOrder>) {
    let written = WrittenDate::parse(&day.format(form).to_string(), 2026).unwrap();
    assert_eq!(written.day(order), Some(day), "{form}");
    assert!(written.implied_order().is_none() || written.implied_order() == order, "{form}");
}

/// The seed is fixed, so that every run tries the same cases.
fn config() -> Config {
    Config { cases: 1_000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_day_reads_back_in_every_form(day in days()) {
        let any_order = [
            "%Y-%m-%d",
            "%Y/%m/%d",
            "%Y%m%d",
            "%-d %b %Y",
            "%B %-d, %Y",
            "%d-%b-%y",
            "%a %-d %B %Y",
            "%Y-%m-%dT23:30:00-08:00",
        ];
        for form in any_order {
            assert_reads_back(day, form, None);
        }
        for form in ["%d/%m/%Y", "%d.%m.%Y"] {
            assert_reads_back(day, form, Some(DateOrder::DayFirst));
        }
        for form in ["%-m/%-d/%y", "%m/%d/%Y 9:05 PM"] {
            assert_reads_back(day, form, Some(DateOrder::MonthFirst));
        }
    }

    #[test]
    fn with_no_order_a_day_is_read_rightly_or_not_at_all(day in days(), form in "%d/%m/%Y|%m/%d/%Y") {
        let read = WrittenDate::parse(&day.format(&form).to_string(), 2026).unwrap().day(None);
        prop_assert!(read.is_none_or(|read| read == day));
    }

    #[test]
    fn a_number_reads_back_with_either_mark(
        whole in 0..5_000_000_u32,
        fraction in "[0-9]{0,4}",
        grouped: bool,
        unit in "| g| kg|oz",
    ) {
        let value: f64 = format!("{whole}.{fraction}").parse().unwrap();
        let digits = if grouped { thousands(whole) } else { whole.to_string() };
        let with_point = if fraction.is_empty() { digits } else { format!("{digits}.{fraction}") };
        let with_comma: String = with_point.chars().map(|c| match c { '.' => ',', ',' => '.', c => c }).collect();
        for (text, mark) in [(with_point, DecimalMark::Point), (with_comma, DecimalMark::Comma)] {
            let written = WrittenAmount::parse(&format!("{text}{unit}")).unwrap();
            let read_with = |mark| written.amount(Unit::parse, |number| number.value(mark));
            prop_assert_eq!(read_with(Some(mark)), Some(Amount { value, unit: Unit::parse(&unit) }));
            prop_assert!(read_with(None).is_none_or(|amount| amount.value == value));
        }
        prop_assert_eq!(WrittenNumber::parse(&write_unambiguously(value)).value(None), Some(value));
    }

    #[test]
    fn a_length_reads_back_as_it_is_shown(cm in 0.5..200_000.0_f64, imperial: bool) {
        let (units, slack) = if imperial { (Units::Imperial, 0.128) } else { (Units::Metric, 0.501) };
        let shown = units.length(cm);
        let read = Units::parse_length(&shown).unwrap();
        prop_assert!((read - cm).abs() <= slack, "{}", shown);
        prop_assert_eq!(units.length(read).replace("100 cm", "1 m"), shown.replace("100 cm", "1 m"));
        let Some(Amount { value, unit: Some(Unit::Length(each)) }) = Amount::parse(&shown) else { panic!("{shown}") };
        prop_assert!((value * each - read).abs() < 1e-5);
    }

    #[test]
    fn guarded_text_comes_back_and_never_starts_a_formula(original in "[=+@'a-c/?-]{1,4}|NA|'NA") {
        let cell = guard_text(&original);
        prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
        prop_assert_eq!(read_text(&cell), Some(original));
    }

    #[test]
    fn nothing_makes_a_parser_panic(cell in "[0-9 .,/:'e+~tgé½年-]{0,14}|\\PC{0,10}") {
        let _ = (WrittenDate::parse(&cell, 2026), WrittenYear::parse(&cell, 2026), Units::parse_length(&cell));
        prop_assert!(Amount::parse(&cell).is_none_or(|amount| amount.value >= 0.0));
    }
}

#[test]
fn written_amounts_are_read_and_marked_if_rough() {
    for (cell, value, rough) in [
        ("~20", 20.0, true),
        ("24–30", 24.0, true),
        (">100", 100.0, true),
        ("50+", 50.0, true),
        ("Approx. 150 seeds", 150.0, true),
        ("1½ packets", 1.5, false),
        ("2 lb 4 oz", 2.25, false),
        ("€3,45", 3.45, false),
        ("１２", 12.0, false),
        ("2.5E+01", 25.0, false),
        ("1 200 g", 1200.0, false),
    ] {
        assert_eq!(
            (
                Amount::parse(cell).map(|amount| amount.value),
                WrittenAmount::parse(cell).map(|written| written.is_rough)
            ),
            (Some(value), Some(rough)),
            "{cell}"
        );
    }
    for cell in [
        "",
        "-5",
        "lots",
        "NaN",
        "inf",
        "1e999",
        "#DIV/0!",
        "3 bunches",
        "2 x 50",
        "4/2026",
        "1,250",
        "12 34",
        "5-",
        "4 ft1e308 in",
        "1e308 kg",
    ] {
        assert_eq!(Amount::parse(cell), None, "{cell}");
    }
}

#[test]
fn part_of_a_date_is_rough_and_no_date_is_refused() {
    assert_eq!(WrittenDate::parse("04/2026", 2026), Some(WrittenDate::Rough(day("2026-04-01"))));
    assert_eq!(WrittenDate::parse("43988", 2026), Some(WrittenDate::Day(day("2020-06-06"))));
    assert_eq!(WrittenYear::parse("2023; 2024", 2026), Some(WrittenYear { year: 2023, is_rough: true }));
    assert_eq!(WrittenYear::parse("04/14/11", 2026), Some(WrittenYear { year: 2011, is_rough: false }));
    for cell in ["2027-02-29", "13/13/2020", "4/21", "spring", "4/14/12, 4/28/12", "May 5", "7"] {
        assert_eq!(WrittenDate::parse(cell, 2026), None, "{cell}");
    }
}

#[test]
fn a_week_is_read_as_its_monday_and_a_month_in_five_languages() {
    for cell in ["2026-W22", "2026w22", "KW 22/2026", "week 22, 2026", "semaine 22 2026"] {
        assert_eq!(WrittenDate::parse(cell, 2026), Some(WrittenDate::Rough(day("2026-05-25"))), "{cell}");
    }
    for cell in ["2026-W22-3", "27. Mai 2026", "27 de mayo de 2026", "27 mei 2026"] {
        assert_eq!(WrittenDate::parse(cell, 2026), Some(WrittenDate::Day(day("2026-05-27"))), "{cell}");
    }
    assert_eq!(WrittenDate::parse("1er août 2026", 2026), Some(WrittenDate::Day(day("2026-08-01"))));
    for cell in ["2025-W53", "2026-W00", "2026-W22-8", "week 22", "3 jui 2026"] {
        assert_eq!(WrittenDate::parse(cell, 2026), None, "{cell}");
    }
}

#[test]
fn a_cell_of_nothing_but_nul_is_blank() {
    assert_eq!(["\0", "\0-", "a\0b"].map(read_text), [None, None, Some("ab".to_owned())]);
}
