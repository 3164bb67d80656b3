//! The shortcut reads puzzles of every size, and their answers, as the general reader does.

use crate::*;
use hamle_sudoku::{Grid, Search, Size};
use proptest::prelude::*;
use proptest::sample::select;

/// `P` stands for a puzzle, and `S` for its solution. The first line is a header, or empty.
const LAYOUTS: &[(&str, &str)] = &[
    ("", "P"),
    ("", "P,S"),
    ("", "7 S P easy"),
    ("id,puzzle,solution\n", "7,P,S"),
    ("response,puzzle\n", "S,P"),
    ("", r#"{"id": 7, "puzzle": "P", "answer": "S"}"#),
];

/// What a record may suffer. Most suffer nothing.
#[derive(Clone, Copy, Debug)]
enum Damage {
    None,
    BothBlanks,
    DigitTooHigh,
    CutShort,
    Full,
    WrongSolution,
    NoSolution,
}

fn damages() -> impl Strategy<Value = Damage> {
    use Damage::*;
    let kinds = &[
        BothBlanks,
        DigitTooHigh,
        CutShort,
        Full,
        WrongSolution,
        NoSolution,
    ];
    prop_oneof![12 => Just(None), 1 => select(&kinds[..])]
}

/// Keeps the digits whose bits are set in `kept`, which repeats along a large grid.
fn record(template: &str, solution: &Grid, kept: u64, damage: Damage) -> String {
    let mut solved = solution.to_string();
    let is_kept = |at: usize| kept >> (at % 64) & 1 == 1;
    let cell = |(at, symbol)| if is_kept(at) { symbol } else { '.' };
    let mut puzzle: String = solved.char_indices().map(cell).collect();
    match damage {
        Damage::None => {}
        Damage::BothBlanks => puzzle = puzzle.replacen('.', "0", 1),
        Damage::DigitTooHigh => puzzle = puzzle.replacen('.', "G", 1),
        Damage::CutShort => _ = puzzle.pop(),
        Damage::Full => puzzle.clone_from(&solved),
        Damage::WrongSolution => solved = solved.replacen('1', "2", 1),
        Damage::NoSolution => solved.clear(),
    }
    template.replace('P', &puzzle).replace('S', &solved) + "\n"
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_shortcut_reads_every_size_as_the_parser_does(
        size in select(&[Size::Four, Size::Four, Size::Six, Size::Nine, Size::Twelve, Size::Sixteen][..]),
        (header, template) in select(LAYOUTS),
        records in prop::collection::vec((any::<u64>(), any::<u64>(), damages()), 1..40),
        with_answers: bool,
    ) {
        let solution = Search::new().up_to(1).run(&Grid::empty(size)).into_first().unwrap();
        let lines = records.iter().map(|&(one, other, damage)| record(template, &solution, one & other, damage));
        let text = header.to_owned() + &lines.collect::<String>();
        let options = Options { with_answers, with_ids: true, ..Options::default() };
        // The shortcut leaves lines that end in a lone CR.
        let expected = records_with(text.replace('\n', "\r"), &options);
        prop_assert_eq!(records_with(&text, &options), expected, "{}", text);
    }
}

#[test]
fn rows_of_a_large_grid_after_small_puzzles_stay_rows() {
    let small = "1..4..1..1..2..1";
    let large = Search::new().up_to(1).run(&Grid::empty(Size::Sixteen));
    let mut large = large.into_first().unwrap().to_string();
    let first_row = large[..16].replace(|symbol| symbol > '4', ".");
    large.replace_range(..16, &first_row);
    let text = format!("{small}\n{small}\n{}", grid(&large, ".", ""));
    assert_reads(&text, &[small, small, &large]);
}
