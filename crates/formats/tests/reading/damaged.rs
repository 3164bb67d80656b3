//! A damaged record gives one error at its place, and spoils no other.

use crate::*;
use hamle_formats::limits::LONGEST_LINE;

#[test]
fn a_bad_line_in_a_batch() {
    let cases = [
        (
            FIRST[1..].to_owned(),
            "CellCount { found: 80, expected: 81 }",
        ),
        (format!("{FIRST}1"), "CellCount { found: 82, expected: 81 }"),
        (
            FIRST[..40].to_owned(),
            "CellCount { found: 40, expected: 81 }",
        ),
        (
            FIRST[..14].to_owned(),
            "CellCount { found: 14, expected: 81 }",
        ),
        (
            FIRST[..9].to_owned(),
            "CellCount { found: 9, expected: 81 }",
        ),
        ("123".to_owned(), "CellCount { found: 3, expected: 81 }"),
        (
            format!("{} easy", &FIRST[..20]),
            "CellCount { found: 20, expected: 81 }",
        ),
        (
            format!("{} 1.2", &FIRST[3..]),
            "CellCount { found: 78, expected: 81 }",
        ),
        (
            format!("{},{FIRST_SOLVED}", &FIRST[1..]),
            "CellCount { found: 80, expected: 81 }",
        ),
        (
            FIRST.replacen('7', "l", 1),
            "Symbol { found: \"l\", highest: 9 }",
        ),
        (
            FIRST.replacen('7', "ş", 1),
            "Symbol { found: \"ş\", highest: 9 }",
        ),
        (
            FIRST.replacen('7', "A", 1),
            "Symbol { found: \"A\", highest: 9 }",
        ),
        ("q".repeat(81), "Symbol { found: \"q\", highest: 9 }"),
        (
            "1..5..1..1..2..1".to_owned(),
            "Symbol { found: \"5\", highest: 4 }",
        ),
        ("5,3007E+80".to_owned(), "RoundedNumber"),
        ("\u{1}\u{2}junk".to_owned(), "NotText"),
        (
            "1".repeat(3 * LONGEST_LINE),
            "LineTooLong { most: 1048576 }",
        ),
    ];
    for (line, cause) in cases {
        assert_eq!(
            read(format!("{FIRST}\n{line}\n{SECOND}\n")),
            [FIRST, &format!("2: {cause}"), SECOND]
        );
    }
    assert_eq!(read(format!("{0}\n{0}\n", &FIRST[1..])).len(), 2);
    assert_eq!(
        read(format!(
            "id,puzzle,solution\n1,,{FIRST_SOLVED}\n2,53.,\n3,{SECOND},\n"
        ))
        .len(),
        3
    );
}

#[test]
fn the_place_is_marked() {
    let [Record::Invalid(problem)] = &records_with(
        format!("ş {}", FIRST.replacen('7', "l", 1)),
        &Options::default(),
    )[..] else {
        panic!()
    };
    let excerpt = problem.excerpt.as_ref().unwrap();
    assert_eq!(
        (&excerpt.text[excerpt.span.clone()], excerpt.column),
        ("l", 7)
    );
}

#[test]
fn a_bad_grid_borrows_nothing_from_the_next() {
    for (blank, separator) in [(".", ""), ("0", " "), ("", ";"), ("0", ",")] {
        for between in ["\n", "Next\n", ""] {
            let damaged = |damage: &dyn Fn(&mut Vec<String>)| {
                let mut rows = rows(FIRST, blank, separator);
                damage(&mut rows);
                let second = grid(SECOND, blank, separator);
                let records = read([second.clone(), rows.join("\n") + "\n", second].join(between));
                assert_eq!(
                    (records.len(), &*records[0], &*records[2]),
                    (3, SECOND, SECOND),
                    "{records:?} {separator:?} {between:?}"
                );
                records[1].split_once(": ").unwrap().1.to_owned()
            };
            assert_eq!(
                damaged(&|rows| _ = rows.remove(4)),
                "RowCount { found: 8, expected: 9 }"
            );
            assert_eq!(
                damaged(&|rows| rows.insert(4, rows[4].clone())),
                "RowCount { found: 10, expected: 9 }"
            );
            assert_eq!(
                damaged(&|rows| rows[3] = rows[3].replacen('6', "q", 1)),
                "Symbol { found: \"q\", highest: 9 }"
            );
            for row in [0, 4, 8] {
                let shorter = damaged(&|rows| {
                    rows[row] = rows[row].replacen(&format!("{blank}{separator}"), "", 1)
                });
                assert_eq!(shorter, "RowLength { found: 8, expected: 9 }");
                assert_eq!(
                    damaged(&|rows| rows[row] += &format!("{separator}2")),
                    "RowLength { found: 10, expected: 9 }"
                );
            }
        }
    }
}

#[test]
fn a_doubled_digit_is_no_pencil_mark() {
    assert_eq!(
        read(grid(FIRST, "", ",").replacen('7', "17", 1)),
        ["1: Symbol { found: \"17\", highest: 9 }"]
    );
}

#[test]
fn broken_lists_and_documents() {
    let record = |puzzle| format!("{{\"puzzle\": \"{puzzle}\", \"id\": 1}}\n");
    for cut in [30, 94, 95, 100] {
        assert_eq!(
            read(format!(
                "{}{}\n{}",
                record(FIRST),
                &record(FIRST)[..cut],
                record(SECOND)
            )),
            [FIRST, "2: Unclosed", SECOND]
        );
    }
    assert_eq!(
        read(format!("[\"{FIRST}\", \"53..7\", \"{SECOND}\"]")),
        [FIRST, "1: CellCount { found: 5, expected: 81 }", SECOND]
    );
    assert_eq!(
        read(format!("[[{}]", rows(FIRST, "0", ",").join("],\n["))),
        ["1: Unclosed"]
    );
    assert_eq!(read("[".repeat(100_000)), ["1: TooDeep { most: 64 }"]);
    assert_eq!(
        read("{\"a\":\n".repeat(100_000)),
        ["65: TooDeep { most: 64 }"]
    );
    assert_eq!(read("[\n".repeat(100_000)), ["65: TooDeep { most: 64 }"]);
    assert_eq!(
        read(format!("<opensudoku>{}", "<a>".repeat(100_000))),
        ["1: TooDeep { most: 64 }"]
    );
    assert_eq!(
        read(format!(
            "<opensudoku>\n<game data=\"{FIRST}\"/>\n<game data=\"12\"/>\n<game da"
        )),
        [
            FIRST,
            "3: CellCount { found: 2, expected: 81 }",
            "4: BrokenXml"
        ]
    );
    assert_eq!(
        read(format!(
            "<opensudoku><game data=\"{}",
            "1".repeat(3 * LONGEST_LINE)
        )),
        ["1: LineTooLong { most: 1048576 }"]
    );
    assert_eq!(
        read("<?xml version=\"1.0\"?>\n<!DOCTYPE a [<!ENTITY b \"c\">]>\n<svg>&b;</svg>"),
        ["3: ForeignXml { root: \"svg\" }"]
    );
}

#[test]
fn a_list_may_be_longer_than_a_line() {
    let count = 2 * LONGEST_LINE / 81;
    assert_eq!(
        read(format!(
            "{{\"puzzles\": [{}]}}",
            vec![format!("\"{FIRST}\""); count].join(",")
        )),
        vec![FIRST; count]
    );
}

#[test]
fn input_without_a_puzzle() {
    for text in ["", "\n\n", "hello\n", "[]", "\u{feff}"] {
        assert_eq!(read(text), ["1: NothingFound"]);
    }
    for bytes in [&b"\x89PNG\r\n"[..], b"%PDF-1.7", &[0; 5000]] {
        assert_eq!(read(bytes), ["1: NotText"]);
    }
}

#[test]
fn a_record_without_its_puzzle_keeps_its_place() {
    let texts = [
        format!("id,puzzle\n1,{FIRST}\n2,\n3,N/A\n4,{SECOND}"),
        format!(r#"["{FIRST}", "", null, "{SECOND}"]"#),
        format!(
            r#"[{{"puzzle": "{FIRST}"}}, {{"puzzle": ""}}, {{"puzzle": null}}, {{"puzzle": "{SECOND}"}}]"#
        ),
    ];
    for records in texts.map(read) {
        assert_eq!(
            (records.len(), &*records[0], &*records[3]),
            (4, FIRST, SECOND),
            "{records:?}"
        );
    }
}

#[test]
fn a_faulty_grid_with_spaces_for_blanks_is_not_taken_for_titles() {
    let mistyped = BARE_EDGES.replacen('9', "7", 1);
    for separator in ["", " "] {
        let amid = |rows: &[String]| read(format!("{FIRST}\n\n{}\n\n{SECOND}\n", rows.join("\n")));
        assert_eq!(
            amid(&rows(&mistyped, " ", separator)),
            [FIRST, &mistyped, SECOND]
        );
        assert_eq!(
            amid(&rows(FIRST, " ", separator)[1..]),
            [FIRST, "3: RowCount { found: 8, expected: 9 }", SECOND]
        );
    }
}
