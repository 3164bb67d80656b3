//! What is said of Sudoku.

use crate::snapshot;
use hamle_coach::sudoku::{Depth, Detail, Topic, Voice, example_of, lesson};
use hamle_coach::{Language, wrapped};
use hamle_formats::sudoku::{PuzzleRecord, read_one};
use hamle_ops::{Context, Spelled, read_fields, sudoku};
use hamle_sudoku::Selector;
use serde_json::json;

fn sudoku_hint(record: &PuzzleRecord, depth: Depth, language: Language) -> sudoku::HintReport {
    let request = sudoku::Hint {
        depth: Some(Spelled(depth)),
        ..Default::default()
    };
    request
        .run_on(record, &Context::unlimited(language))
        .unwrap()
}

fn puzzle(text: &str) -> PuzzleRecord {
    read_one(text).unwrap()
}

fn classic_deductions() -> impl Iterator<Item = Selector> {
    Selector::all().filter(|selector| {
        selector.technique().is_deduction() && selector.technique().variant().is_none()
    })
}

fn example(selector: Selector) -> PuzzleRecord {
    example_of(Topic::Technique(selector), None).unwrap().1
}

#[test]
fn every_technique_has_a_lesson_and_an_example() {
    snapshot("lessons", |language| {
        Selector::all()
            .map(|selector| {
                lesson(Topic::Technique(selector), None, Voice::new(language))
                    .unwrap()
                    .describe()
            })
            .collect()
    });
}

#[test]
fn the_stages_of_hints() {
    let hint = |selector, depth, language| sudoku_hint(&example(selector), depth, language);
    snapshot("hints", |language| {
        assert!(Selector::all().all(|selector| {
            !hint(selector, Depth::Technique, language).stages[0].contains(char::is_numeric)
        }));
        classic_deductions()
            .take(13)
            .chain(Selector::all().filter(|selector| selector.technique().variant().is_some()))
            .map(|selector| hint(selector, Depth::Result, language).describe(false))
            .collect()
    });
}

/// The examples show one form of each technique; these are the others. Each is its position's first step,
/// which a hint may pass by on a shorter way to a digit.
#[test]
fn other_forms_of_techniques() {
    let first_step = |record: &PuzzleRecord, language| {
        let path = sudoku::Explain::default().run_on(record, &Context::unlimited(language));
        let text = &json!(path)["steps"][0]["text"];
        wrapped("", text.as_str().unwrap())
    };
    snapshot("forms", |language| {
        include_str!("other-forms.txt")
            .lines()
            .map(puzzle)
            .map(|record| {
                let hint = sudoku_hint(&record, Depth::Result, language).describe(false);
                format!("{}\n\n{hint}", first_step(&record, language))
            })
            .collect()
    });
}

#[test]
fn whole_explanations() {
    let puzzles = [
        "91......4.64...7.5.7..92......62..7....7.9....8..34......28..6.1.7...28.8......41",
        "..3.1.56.32..542.32.645..12.45.4.1..",
        "53..7....6..195....98....6.1...6...34..8.3..17...2...6.6....28....419..5....8..79",
        ".....1....43.3..",
        ":0000:x:53+1.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:614::",
    ];
    let explain = |text, language| {
        sudoku::Explain::default()
            .run_on(&puzzle(text), &Context::unlimited(language))
            .describe(Detail::default())
    };
    snapshot("explanations", |language| {
        puzzles.map(|text| explain(text, language)).into()
    });
}

#[test]
fn every_technique_s_example_can_be_shuffled_into_puzzles_that_need_it() {
    let is_generated = |selector: &Selector| !["nested-chain", "search"].contains(&selector.id());
    for selector in classic_deductions().filter(is_generated) {
        let request = json!({ "technique": selector.id(), "shuffled": true, "count": 2 });
        let request: sudoku::Generate =
            read_fields(request.as_object().unwrap(), Language::English).unwrap();
        let mut made = Vec::new();
        let keep = |batch| {
            made.extend(batch);
            true
        };
        request
            .run_into(&Context::unlimited(Language::English), keep)
            .unwrap();
        assert_eq!(made.len(), 2, "{}", selector.id());
        for one in made {
            let search = hamle_sudoku::Search::new();
            assert_eq!(search.run(&one.puzzle).first(), Some(&one.solution));
            let due = hamle_sudoku::Logic::new(&one.due.unwrap(), search);
            assert_eq!(due.hint().unwrap().technique, selector.technique());
        }
    }
}

#[test]
fn sudoku_checks() {
    let puzzles = [
        ".....1..1.43.31.",
        ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..",
        ":0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:::",
    ];
    let check = |text, language| {
        sudoku::Check::default()
            .run_on(&puzzle(text), &Context::unlimited(language))
            .describe()
    };
    snapshot("checks", |language| {
        puzzles.map(|text| check(text, language)).into()
    });
}
