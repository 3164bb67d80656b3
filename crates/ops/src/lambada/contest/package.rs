//! A contest problem in Kattis's legacy layout. DOMjudge reads the pass-fail one. Its programs are plain C,
//! so that the contest system needs nothing from hamle.

use super::statement::documents;
use hamle_formats::lambada::{write_cik, write_gir};
use hamle_lambada::{Puzzle, Search, Size, Target, Wish};
use std::collections::BTreeMap;

/// What a valid answer with too many presses earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The minimum divided by its presses, as in the original contest.
    Partial,
    /// Nothing.
    PassFail,
}

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../package/", $name))
    };
}

/// Width, height and kind. The sizes with many solutions come first; the oblong ones catch swapped
/// axes.
const SECRET_TESTS: [(usize, usize, Wish); 24] = [
    (9, 9, Wish::Solvable),
    (9, 9, Wish::Minimum(7)),
    (9, 19, Wish::Solvable),
    (11, 11, Wish::Solvable),
    (11, 23, Wish::Solvable),
    (14, 9, Wish::Solvable),
    (16, 16, Wish::Solvable),
    (16, 16, Wish::Minimum(30)),
    (19, 9, Wish::Solvable),
    (19, 19, Wish::Solvable),
    (19, 19, Wish::Solvable),
    (19, 19, Wish::Minimum(20)),
    (23, 11, Wish::Solvable),
    (23, 23, Wish::Solvable),
    (23, 23, Wish::Minimum(60)),
    (24, 24, Wish::Solvable),
    (9, 27, Wish::Solvable),
    (27, 9, Wish::Solvable),
    (27, 27, Wish::Solvable),
    (27, 27, Wish::Minimum(729)),
    (14, 14, Wish::Minimum(0)),
    (9, 9, Wish::Unsolvable),
    (19, 19, Wish::Unsolvable),
    (23, 17, Wish::Unsolvable),
];
const SAMPLE_TESTS: [(usize, usize, Wish); 1] = [(10, 9, Wish::Minimum(2))];

/// The files of a problem, by their paths. The same seed gives the same files.
pub fn package(scoring: Scoring, seed: u64) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for (path, puzzle) in tests(seed) {
        let mut input = Vec::new();
        let mut answer = Vec::new();
        let written = write_gir(&puzzle, &mut input)
            .and_then(|()| write_cik(puzzle.solve().presses(), &mut answer));
        debug_assert!(written.is_ok());
        files.extend([
            (format!("{path}.in"), input),
            (format!("{path}.ans"), answer),
        ]);
    }
    let texts = programs(scoring)
        .into_iter()
        .chain(settings(scoring))
        .chain(documents(
            if scoring == Scoring::Partial {
                "partial"
            } else {
                "pass-fail"
            },
            seed,
        ));
    files.extend(texts.map(|(path, text)| (path, text.into_bytes())));
    files
}

fn tests(seed: u64) -> Vec<(String, Puzzle)> {
    let samples = SAMPLE_TESTS.iter().map(|test| ("sample", 0, test));
    let all = samples
        .chain(SECRET_TESTS.iter().map(|test| ("secret", seed, test)))
        .zip(0u64..);
    let made = all.filter_map(|((group, seed, &(width, height, wish)), number)| {
        let size = Size::new(width, height).ok()?;
        let target = if number % 2 == 0 {
            Target::Off
        } else {
            Target::On
        };
        let puzzle = Search::new()
            .generate(size, target, wish, seed.wrapping_add(number << 32))
            .ok()?;
        Some((format!("data/{group}/{number:02}-{size}"), puzzle))
    });
    let mut tests: Vec<(String, Puzzle)> = made.collect();
    // The smallest way to show `-1`: one lamp in a corner.
    let corner = format!("{}#........", ".........\n".repeat(8))
        .parse()
        .map(|lit| Puzzle::new(lit, Target::Off));
    tests.extend(corner.map(|puzzle| ("data/sample/01-9x9".to_owned(), puzzle)));
    tests
}

fn programs(scoring: Scoring) -> Vec<(String, String)> {
    let program =
        |setting: &str, main: &str| format!("#define {setting}\n\n{}\n{main}", asset!("lambada.c"));
    let is_partial = u8::from(scoring == Scoring::Partial);
    let checker = |protocol: &str| {
        program(
            &format!("{protocol}\n#define PARTIAL_SCORES {is_partial}"),
            asset!("checker.c"),
        )
    };
    let longer = if scoring == Scoring::Partial {
        "partially_accepted"
    } else {
        "wrong_answer"
    };
    vec![
        (
            "output_validators/checker/checker.c".into(),
            checker("KATTIS"),
        ),
        ("checkers/testlib/checker.cpp".into(), checker("TESTLIB")),
        ("checkers/cms/checker.cpp".into(), checker("CMS")),
        (
            "input_validators/validator/validator.c".into(),
            asset!("validator.c").into(),
        ),
        (
            "submissions/accepted/minimal.c".into(),
            program("MINIMISE 1", asset!("solver.c")),
        ),
        (
            format!("submissions/{longer}/first_found.c"),
            program("MINIMISE 0", asset!("solver.c")),
        ),
    ]
}

fn settings(scoring: Scoring) -> Vec<(String, String)> {
    let count = SECRET_TESTS.len();
    let files = match scoring {
        Scoring::PassFail => {
            vec![(
                "problem.yaml",
                "name: Lambada\nvalidation: custom\n".to_owned(),
            )]
        }
        Scoring::Partial => vec![
            (
                "problem.yaml",
                "name: Lambada\ntype: scoring\nvalidation: custom score\nvalidator_flags: scored\n"
                    .to_owned(),
            ),
            (
                "data/testdata.yaml",
                format!("on_reject: continue\nrange: 0 {count}\ngrader_flags: ignore_sample\n"),
            ),
            (
                "data/sample/testdata.yaml",
                "on_reject: continue\nrange: 0 2\ngrader_flags: sum\n".to_owned(),
            ),
            (
                "data/secret/testdata.yaml",
                format!(
                    "on_reject: continue\nrange: 0 {count}\ngrader_flags: sum accept_if_any_accepted\n"
                ),
            ),
        ],
    };
    files
        .into_iter()
        .map(|(path, text)| (path.to_owned(), text))
        .collect()
}
