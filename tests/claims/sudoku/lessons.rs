//! `sudoku techniques`: each worked example with its picture, and the figures in the lessons.

use super::argument::Argument;
use super::board::Board;
use super::cases::{EXAMPLES, VOICES};
use super::forms::{nudges, teacher};
use super::pattern::small;
use super::puzzle::list;
use super::reader::Reader;
use super::sets::distinct;
use super::techniques::TECHNIQUES;
use super::{evidence, picture};
use crate::LANGUAGES;
use crate::support::command::run;
use regex::Regex;
use serde_json::Value;

fn lessons(voice: &str) -> Vec<Value> {
    let lessons = run(&format!("hamle sudoku techniques --json --lang {voice}"));
    let lessons = lessons.exits(0).records();
    assert_eq!(lessons.len(), TECHNIQUES.len());
    lessons
}

/// These have lessons too, which are not listed unless they are named.
const RULES: &str = "rules jigsaw diagonal odd-even consecutive killer";

#[test]
fn every_worked_example_is_true_of_its_pictures() {
    let sizes = ["", "--size 4", "--size 6", "--size 9"];
    for (voice, size) in LANGUAGES
        .iter()
        .flat_map(|voice| sizes.map(|size| (voice, size)))
        .chain(VOICES[2..].iter().zip(sizes))
    {
        let mut reader = Reader::new(voice);
        for topics in ["", RULES] {
            let words = ["hamle sudoku techniques", topics, size, "--lang", voice].join(" ");
            let command = words.split_whitespace().collect::<Vec<_>>().join(" ");
            let printed = run(&command).exits(0).out;
            let printed: Vec<&str> = printed.split("\n\n\n").collect();
            let records = run(&format!("{command} --json")).records();
            assert_eq!(printed.len(), records.len());
            for (lesson, record) in printed.iter().zip(&records) {
                read_lesson(&mut reader, record, lesson);
            }
        }
        reader.finish(&[teacher::FORMS]);
    }
}

/// A lesson is its title and rule, and then a picture and words for each page of the example.
fn read_lesson(reader: &mut Reader, record: &Value, lesson: &str) {
    let board = &Board::read(record["example"]["position"].as_str().unwrap());
    assert!(
        board.to_record()["marks"].is_null(),
        "a candidate is gone unseen:\n{lesson}"
    );
    let paragraphs: Vec<&str> = lesson.split("\n\n").collect();
    assert_eq!(
        paragraphs.len(),
        1 + 2 * list(&record["pages"]).len(),
        "{lesson}"
    );
    let technique = TECHNIQUES
        .iter()
        .find(|technique| technique.id == record["id"]);
    let name = small(record["name"].as_str().unwrap());
    assert!(
        technique.is_none_or(|technique| technique.names.contains(&name.as_str())),
        "{name}"
    );

    let mut argument = Argument::new(board);
    let mut is_its_reasoning = technique.is_none();
    for [picture, words] in paragraphs[1..].as_chunks().0 {
        let forms = reader.read_on(&mut argument, words);
        is_its_reasoning |= technique.is_some_and(|technique| technique.fits(&argument).is_ok());
        reader.judge(picture::check(picture, &argument, &forms), board, lesson);
    }
    assert!(is_its_reasoning, "{lesson}");
    if record["group"] == "basic" {
        let finds_a_digit = !argument.placed.is_empty() || !argument.uncovered.is_empty();
        assert!(paragraphs.len() >= 5 && finds_a_digit, "{lesson}");
    }
}

#[test]
fn the_fields_of_every_example_agree_with_its_words() {
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        for (lesson, board) in lessons(language).iter().zip(&*EXAMPLES) {
            evidence::read_step(&mut reader, board, &lesson["example"]["step"]);
        }
        reader.finish(&[nudges::LESSONS]);
    }
}

/// The numbers that a lesson's rule must have, in any order.
fn figures(id: &str) -> Vec<usize> {
    let sum = |side| (1..=side).sum();
    match id {
        // It counts up from the first digit, or starts with the first digits.
        "full-house" => vec![1],
        "cage-combinations" => vec![1, 2, 1 + 2],
        "innie-outie" => vec![6, sum(6), 9, sum(9)],
        "bar-end" => vec![1, 1 + 1],
        "no-bar" => vec![4, 4 - 1, 4 + 1],
        "parity-count" => vec![6, 9],
        _ => Vec::new(),
    }
}

#[test]
fn the_rules_of_the_lessons_have_only_the_figures_that_are_worked_out_here() {
    let number = Regex::new("[0-9]+").unwrap();
    for language in LANGUAGES {
        for lesson in lessons(language) {
            let rule = lesson["lesson"].as_str().unwrap();
            let found = number
                .find_iter(rule)
                .map(|found| found.as_str().parse().unwrap());
            let expected = figures(lesson["id"].as_str().unwrap());
            assert_eq!(distinct(found), distinct(expected), "{rule}");
        }
    }
}

/// This shows that the other tests can fail: no figure is taken on trust. Every third is tried,
/// to save time.
#[test]
fn the_reader_objects_when_a_figure_of_an_example_is_changed() {
    let mut unnoticed = Vec::new();
    for language in LANGUAGES {
        for (lesson, board) in lessons(language).iter().zip(&*EXAMPLES) {
            let text = lesson["example"]["step"]["text"].as_str().unwrap();
            for (at, figure) in text
                .match_indices(|sign: char| sign.is_ascii_digit())
                .step_by(3)
            {
                let other = figure.parse::<usize>().unwrap() % board.side + 1;
                let changed = format!("{}{other}{}", &text[..at], &text[at + 1..]);
                let mut reader = Reader::new(language);
                reader.read(board, &changed);
                if !reader.has_faults() {
                    unnoticed.push(format!(
                        "{} «{figure}» {}",
                        &changed[..=at],
                        &text[at + 1..]
                    ));
                }
            }
        }
    }
    assert!(unnoticed.is_empty(), "{}", unnoticed.join("\n"));
}
