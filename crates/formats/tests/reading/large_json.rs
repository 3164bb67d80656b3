//! Tightly written JSON is read by a shortcut. A space before each colon and comma rules that out,
//! and must change nothing.

use super::{FIRST, FIRST_SOLVED, SECOND, read, records_with, rows, seeded, without_shortcuts};
use hamle_formats::sudoku::Options;
use proptest::prelude::*;
use proptest::sample::select;

const KEYS: [&str; 14] = [
    "zones", "bishops", "puzzle", "Question", "id", "level", "solution", "answer", "source",
    "grid", "variant", "size", "progress", "notes",
];

fn values() -> Vec<String> {
    let texts = [
        FIRST,
        SECOND,
        FIRST_SOLVED,
        &FIRST.replace('.', "0"),
        &FIRST.replace('.', "-"),
        &FIRST.replacen('.', "5", 1),
        &FIRST.replacen('.', "é", 1),
        &FIRST[..80],
        "1...2...3...4...",
        "easy",
        "killer",
        "çok zor",
        "a\u{2028}b",
        "from a newspaper of last week",
        "Daily puzzle 12",
        "Killer number 3",
        "sums 12 30 7",
        "yes",
        "",
    ];
    let others = ["17", "123456", "-1.5e3", "null", "true", "[1]"];
    let quoted = texts.iter().map(|text| format!("\"{text}\""));
    quoted.chain(others.map(String::from)).collect()
}

/// An item's fields; one without a key is the item itself.
type Item = Vec<(Option<&'static str>, String)>;

/// Mostly alike, as in a real file, with a few values changed.
fn items() -> impl Strategy<Value = Vec<Item>> {
    let field = (select(&KEYS[1..]).prop_map(Some), select(values()));
    let others = proptest::collection::vec(field, 0..3);
    let changes = proptest::collection::vec((0..6usize, 0..3usize, select(values())), 0..4);
    (any::<bool>(), others, changes).prop_map(|(is_bare, others, changes)| {
        let mut usual = vec![(Some(KEYS[0]).filter(|_| !is_bare), format!("\"{FIRST}\""))];
        usual.extend(others.into_iter().filter(|_| !is_bare));
        let mut items = vec![usual.clone(); 6];
        for (item, field, value) in changes {
            items[item][field % usual.len()].1 = value;
        }
        items
    })
}

fn written(items: &[Item], gap: &str, is_list: bool) -> String {
    let write = |item: &Item| {
        let fields = item.iter().map(|(key, value)| match key {
            Some(key) => format!("\"{key}\"{gap}: {value}"),
            None => value.clone(),
        });
        let fields = fields.collect::<Vec<_>>().join(", ");
        match item[0].0 {
            Some(_) => format!("{{{fields}}}"),
            None => fields,
        }
    };
    let items: Vec<String> = items.iter().map(write).collect();
    if is_list {
        format!("[{}]", items.join(&format!("{gap},\n")))
    } else {
        items.join("\n")
    }
}

/// As `json.dump` writes with an indent.
fn indented(items: &[Item], ending: &str) -> String {
    let lines = written(items, "", true).replace(", \"", ",\n    \"");
    let lines = lines.replace('{', "  {\n    ").replace('}', "\n  }");
    format!("[\n{}\n]\n", &lines[1..lines.len() - 1]).replace('\n', ending)
}

fn lists_of_rows() -> impl Strategy<Value = Vec<String>> {
    let nested =
        |puzzle: &str, blank: &str| format!("[[{}]]", rows(puzzle, blank, ", ").join("], ["));
    let mut items = vec![nested(FIRST, "0"); 6];
    items.extend([
        nested(SECOND, "."),
        nested(FIRST_SOLVED, "0"),
        nested(&".".repeat(81), "0"),
        nested(&FIRST[..72], "0"),
        nested(FIRST, "0").replace(", ", ","),
        nested(FIRST, "0").replacen('0', "x", 1),
        nested(FIRST, "0").replacen('0', "10", 1),
        format!("\"{FIRST}\""),
        "[1, 2, 3, 4]".to_owned(),
    ]);
    proptest::collection::vec(select(items), 1..6)
}

#[test]
fn a_list_of_thousands_loses_no_item() {
    let puzzles: Vec<&str> = [FIRST, SECOND].into_iter().cycle().take(30_000).collect();
    let objects = puzzles
        .iter()
        .map(|puzzle| format!(r#"{{"id": 1, "puzzle": "{puzzle}"}}"#));
    let objects: Vec<String> = objects.collect();
    for text in [
        format!("{puzzles:?}"),
        format!("{{\"puzzles\": {puzzles:?}}}"),
        format!("[{}]", objects.join(", ")),
        format!("[\n{}\n]", objects.join(",\n")),
        objects.join("\n"),
    ] {
        assert!(read(&text) == puzzles, "{}", &text[..200]);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_shortcut_reads_what_the_scanner_does(items in items(), is_list: bool) {
        let tight = written(&items, "", is_list);
        // A message may quote the added space.
        let loose = read(written(&items, " ", is_list)).join("\n").replace(" ,", ",");
        prop_assert_eq!(read(&tight).join("\n"), loose, "{}", tight);
    }

    #[test]
    fn items_on_their_own_lines_are_read_alike(items in items(), ending in select(["\n", "\r\n"].as_slice())) {
        for text in [indented(&items, ending), written(&items, "", false)] {
            prop_assert_eq!(records_with(&text, &Options::default()), without_shortcuts(&text), "{}", text);
        }
    }

    #[test]
    fn lists_of_rows_are_read_alike(items in lists_of_rows(), gap in select([", ", ",\n "].as_slice())) {
        for start in ["[", "[\n", "{\"puzzles\": ["] {
            let tight = format!("{start}{}]{}", items.join(gap), if start.len() > 2 { "}" } else { "" });
            let loose = tight.replace("]]", "] ]");
            prop_assert_eq!(read(&tight), read(loose), "{}", tight);
        }
    }
}
