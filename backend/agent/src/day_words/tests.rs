use super::*;

/// A Saturday.
fn calendar(is_southern: bool) -> Calendar {
    Calendar { today: "2027-05-15".parse().unwrap(), is_southern }
}

fn first_day(text: &str, tense: Tense) -> String {
    parse(text).unwrap_or_else(|| panic!("{text}")).period(calendar(false), tense).first.to_string()
}

#[test]
fn days_to_come_are_read_in_five_languages() {
    for (text, day) in [
        ("2027-05-31T09:00:00Z", "2027-05-31"),
        ("Today", "2027-05-15"),
        ("this year", "2027-05-15"),
        ("tomorrow morning", "2027-05-16"),
        ("the day after tomorrow", "2027-05-17"),
        ("on Tuesday", "2027-05-18"),
        ("Saturday", "2027-05-15"),
        ("next Saturday", "2027-05-22"),
        ("Friday next week", "2027-05-21"),
        ("in two weeks", "2027-05-29"),
        ("in a fortnight", "2027-05-29"),
        ("3 days from now", "2027-05-18"),
        ("next month", "2027-06-15"),
        ("June", "2027-06-01"),
        ("May", "2027-05-15"),
        ("next May", "2028-05-01"),
        ("3 March", "2028-03-03"),
        ("June 1st, 2028", "2028-06-01"),
        ("Friday the 4th of June", "2027-06-04"),
        ("Friday 28th", "2027-05-28"),
        ("Friday the 18th", "2027-06-18"),
        ("the 2028 season", "2028-01-01"),
        ("29 Feb", "2028-02-29"),
        ("in the autumn", "2027-09-01"),
        ("next year", "2028-01-01"),
        ("2029", "2029-01-01"),
        ("nächsten Freitag", "2027-05-21"),
        ("l'année prochaine", "2028-01-01"),
        ("el año que viene", "2028-01-01"),
        ("1 de junio", "2027-06-01"),
        ("overmorgen", "2027-05-17"),
    ] {
        assert_eq!(first_day(text, Tense::Future), day, "{text}");
    }
}

#[test]
fn a_record_looks_back() {
    for (text, day) in [
        ("Tuesday", "2027-05-11"),
        ("last Saturday", "2027-05-08"),
        ("3 March", "2027-03-03"),
        ("two days ago", "2027-05-13"),
        ("gestern", "2027-05-14"),
    ] {
        assert_eq!(first_day(text, Tense::Past), day, "{text}");
    }
}

#[test]
fn southern_seasons_are_half_a_year_apart() {
    let spring = parse("spring").unwrap().period(calendar(true), Tense::Future);
    assert_eq!((spring.first.to_string(), spring.last.to_string()), ("2027-09-01".into(), "2027-11-30".into()));
}

#[test]
fn what_is_unclear_is_not_a_day() {
    for text in ["5/6/2027", "31 June", "2027-02-30", "soon", "after the last frost", "Friday or Monday", ""] {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn crops_and_other_words_are_not_taken_for_days() {
    for message in
        ["put in spring onions", "may I have 6 kale in full sun", "Guten Morgen, pflanze hier Lauch", "every week"]
    {
        assert_eq!(find_all(message), [], "{message}");
    }
    assert_eq!(find_all("sow winter squash in spring, please"), [When::Season { first_month: 3, which: Which::This }]);
    assert_eq!(find_all("from 2028-06-01 on"), [When::On("2028-06-01".parse().unwrap())]);
}
