//! Clean grids between blank lines are read by a shortcut, which must change nothing.

use super::{FIRST, FIRST_SOLVED, SECOND, read, records_with, seeded, without_shortcuts};
use hamle_formats::sudoku::Options;
use proptest::prelude::*;
use proptest::sample::select;

/// A row, and the rule between bands.
const LAYOUTS: [(&str, &str); 7] = [
    ("#########", ""),
    ("### ### ###", ""),
    ("###|###|###", "---+---+---\n"),
    ("# # # # # # # # #", ""),
    ("#,#,#,#,#,#,#,#,#", ""),
    ("# # # | # # # | # # #", "------+-------+------\n"),
    ("| # # # | # # # | # # # |", "+-------+-------+-------+\n"),
];

fn laid_out(puzzle: &str, (row, rule): (&str, &str)) -> String {
    let band = format!("{row}\n").repeat(3);
    let frame = if rule.starts_with('+') { rule } else { "" };
    let mut text = format!("{frame}{}{frame}", [&band[..]; 3].join(rule));
    for cell in puzzle.chars() {
        text = text.replacen('#', &cell.to_string(), 1);
    }
    text
}

fn paragraphs() -> impl Strategy<Value = Vec<String>> {
    select(&LAYOUTS[..]).prop_flat_map(|layout| {
        let clean = laid_out(FIRST, layout);
        let mut kinds = vec![clean.clone(); 20];
        kinds.extend([
            laid_out(&SECOND.replace('.', "0"), layout),
            laid_out(FIRST_SOLVED, layout),
            laid_out(&".".repeat(81), layout),
            laid_out(&"0".repeat(81), layout),
            laid_out(&format!("123456789{}", ".".repeat(72)), layout),
            laid_out(SECOND, LAYOUTS[0]),
            laid_out(FIRST, LAYOUTS[5]).replace('.', "12"),
            clean.replacen('.', "x", 1),
            clean.replacen('.', "", 1),
            clean.split_inclusive('\n').take(3).collect(),
            clean.repeat(2),
            format!("Grid 01\n{clean}"),
            format!("{clean}I024\n"),
            format!("{FIRST}\n"),
            "Killer\n".to_owned(),
            "12\n".to_owned(),
            String::new(),
        ]);
        proptest::collection::vec(select(kinds), 2..9)
    })
}

#[test]
fn thousands_of_grids_keep_their_order_and_their_lines() {
    for layout in LAYOUTS {
        let pair = [FIRST, SECOND].map(|puzzle| laid_out(puzzle, layout) + "\n");
        let text = pair.concat().repeat(800);
        assert!(read(&text) == [FIRST, SECOND].repeat(800));
        assert!(records_with(&text, &Options::default()) == without_shortcuts(&text));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_shortcut_reads_grids_as_the_parser_does(paragraphs in paragraphs(), has_returns: bool) {
        let text = paragraphs.join("\n").replace('\n', if has_returns { "\r\n" } else { "\n" });
        prop_assert_eq!(records_with(&text, &Options::default()), without_shortcuts(&text), "{}", text);
    }
}
