use crate::*;
use hamle_formats::sudoku::{Format, Writer};
use hamle_sudoku::{Digits, Grid, Position, Search, Size};
use proptest::prelude::*;
use proptest::sample::select;
use std::io::Read;

/// Part of a solution, with at least one digit of each kind and one blank.
fn puzzles(sizes: &'static [Size]) -> impl Strategy<Value = Grid> {
    select(sizes).prop_flat_map(|size| {
        let first_row = Just((1..=size.side() as u8).collect::<Vec<u8>>()).prop_shuffle();
        (
            first_row,
            prop::collection::vec(prop::bool::weighted(0.4), size.cell_count()),
        )
            .prop_map(move |(names, kept)| {
                let solution = Search::new()
                    .up_to(1)
                    .run(&Grid::empty(size))
                    .first()
                    .unwrap()
                    .clone();
                let is_kept = |at: usize| at / size.side() == 2 || kept[at] && at != 5;
                let digits = solution.digits().iter().enumerate().map(|(at, &digit)| {
                    if is_kept(at) {
                        names[usize::from(digit) - 1]
                    } else {
                        0
                    }
                });
                Grid::from_digits(&digits.collect::<Vec<u8>>()).unwrap()
            })
    })
}

fn positions() -> impl Strategy<Value = Position> {
    (
        puzzles(&[Size::Nine]),
        prop::collection::vec((0..81usize, 1..=9u8, any::<bool>()), 0..20),
    )
        .prop_map(|(givens, moves)| {
            let mut position = Position::new(givens);
            let cell = |at| Size::Nine.cells().nth(at).unwrap();
            moves
                .iter()
                .filter(|played| played.2)
                .for_each(|&(at, digit, _)| position.enter(cell(at), digit).unwrap());
            for &(at, digit, _) in moves.iter().filter(|played| !played.2) {
                let marks = position.candidates()[at] - Digits::only(digit);
                if !marks.is_empty() {
                    position.mark(cell(at), marks).unwrap();
                }
            }
            position
        })
}

fn round_trip(format: Format, positions: &[Position]) -> Vec<Position> {
    let mut writer = Writer::new(format);
    let text = positions
        .iter()
        .map(|position| writer.next(position).unwrap())
        .collect::<String>()
        + writer.finish();
    let position = |record| match record {
        Record::Puzzle(puzzle) => puzzle.position(),
        other => panic!("{format:?} {other:?}\n{text}"),
    };
    records_with(&text, &Options::default())
        .into_iter()
        .map(position)
        .collect()
}

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &[&str] = &[
        FIRST,
        FIRST_SOLVED,
        "53..7....",
        "1..4",
        "1..2............",
        "\n",
        "\n",
        "\n",
        "\r\n",
        "\r",
        ",",
        ";;;",
        "\t",
        " ",
        "|",
        "[",
        "]",
        "{",
        "}",
        "\"",
        ":",
        "#",
        "+",
        "-",
        "0",
        "12",
        "u3",
        "…",
        "ş",
        "3x3:",
        "a",
        "I024",
        "<opensudoku>",
        "<game data=\"",
        "/>",
        "puzzle",
        "killer",
        "[Puzzle]",
    ];
    prop::collection::vec((select(SCRAPS), 1..10usize), 0..30).prop_map(|parts| {
        parts
            .iter()
            .map(|(part, times)| part.repeat(1 + times / 7 * times))
            .collect()
    })
}

/// A puzzle among other fields, as in the large collections.
fn line_of_fields() -> impl Strategy<Value = String> {
    const WORDS: &[&str] = &[
        FIRST_SOLVED,
        SECOND,
        "",
        "17",
        "7.2",
        "ED",
        "easy",
        "killer",
        "diagonal",
        "3x3",
        "I024",
        "0a1b2c3d4e5f",
        "1..4..1..1..2..1",
        "53..7....6..195....9",
        "puzzle",
        "-1",
    ];
    let field = || {
        (
            select(WORDS),
            select(&[",", " ", "\t", ";", "\"", "#", "//", "="][..]),
        )
    };
    let fields = || prop::collection::vec(field(), 0..3);
    (fields(), fields(), select(&["\n", "\r\n"][..])).prop_map(|(before, after, ending)| {
        let before: String = before
            .iter()
            .map(|(word, gap)| format!("{word}{gap}"))
            .collect();
        let after: String = after
            .iter()
            .map(|(word, gap)| format!("{gap}{word}"))
            .collect();
        format!("{before}{FIRST}{after}{ending}")
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn givens_round_trip_in_every_format(puzzles in prop::collection::vec(puzzles(Size::ALL), 1..4)) {
        for &format in Format::ALL {
            let held = puzzles.iter().filter(|puzzle| format.holds(puzzle.size()));
            let positions: Vec<Position> = held.cloned().map(Position::new).collect();
            if positions.is_empty() {
                continue;
            }
            let back = round_trip(format, &positions);
            if matches!(format, Format::Sdx | Format::Marks | Format::Sukaku) {
                // These cannot tell a given from a cell with one candidate.
                prop_assert_eq!(back.iter().map(Position::candidates).collect::<Vec<_>>(), positions.iter().map(Position::candidates).collect::<Vec<_>>());
            } else {
                prop_assert_eq!(back, positions, "{:?}", format);
            }
        }
    }

    #[test]
    fn progress_round_trips(position in positions()) {
        let back = |format| round_trip(format, std::slice::from_ref(&position)).remove(0);
        prop_assert_eq!(&back(Format::OpenSudoku), &position);
        for format in [Format::Hodoku, Format::Ss] {
            prop_assert_eq!((back(format).givens().clone(), back(format).filled().clone()), (position.givens().clone(), position.filled().clone()));
        }
        for format in [Format::Hodoku, Format::Sukaku] {
            prop_assert_eq!(back(format).candidates(), position.candidates());
        }
    }

    #[test]
    fn any_text_is_read_alike_in_any_portions(text in scraps(), portion in 1..200usize) {
        let whole = records_with(&text, &Options::default());
        prop_assert!(whole.iter().any(|record| !matches!(record, Record::Warning(_))));
        let mut reader = Reader::new(Trickle(text.as_bytes(), portion), Options::default()).unwrap();
        let mut batches = Vec::new();
        while { let before = batches.len(); reader.read_batch(&mut batches, before + 3).unwrap(); batches.len() > before } {}
        prop_assert_eq!(batches, whole);
    }

    #[test]
    fn the_shortcut_reads_as_the_parser_does(lines in prop::collection::vec(line_of_fields(), 40)) {
        for text in lines.chunks(2).map(|pair| format!("id,puzzle\n{}", pair.concat())) {
            prop_assert_eq!(records_with(&text, &Options::default()), without_shortcuts(&text), "{}", text);
        }
    }

    #[test]
    fn any_bytes_give_a_record(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        prop_assert!(!records_with(bytes, &Options::default()).is_empty());
    }
}
