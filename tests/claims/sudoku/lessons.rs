//! `sudoku techniques`: each worked example with its picture, and the figures in the lessons.

use super::board::Board;
use super::cases::{EXAMPLES, VOICES};
use super::forms::nudges;
use super::pattern::small;
use super::puzzle::list;
use super::reader::Reader;
use super::sets::distinct;
use super::techniques::{TECHNIQUES, Technique};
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

#[test]
fn every_worked_example_is_true_of_its_picture() {
    for voice in VOICES {
        let mut reader = Reader::new(voice);
        let printed = run(&format!("hamle sudoku techniques --lang {voice}"))
            .exits(0)
            .out;
        let printed: Vec<&str> = printed.split("\n\n\n").collect();
        assert_eq!(printed.len(), EXAMPLES.len());
        for (lesson, board) in printed.iter().zip(&*EXAMPLES) {
            read_lesson(&mut reader, board, lesson);
        }
        reader.finish(&[nudges::LESSONS]);
    }
}

/// A lesson is its title and rule, and then a picture and words for each step of the example.
fn read_lesson(reader: &mut Reader, board: &Board, lesson: &str) {
    let paragraphs: Vec<&str> = lesson.split("\n\n").collect();
    let (name, id) = lesson
        .split_once(")\n")
        .unwrap()
        .0
        .split_once(" (")
        .unwrap();
    let technique = Technique::with_id(id);
    assert!(technique.names.contains(&small(name).as_str()), "{name}");
    assert!(
        paragraphs.len() >= 3 && paragraphs.len() % 2 == 1,
        "{lesson}"
    );
    for [picture, words] in paragraphs[1..].as_chunks().0 {
        let words = words
            .trim_start_matches("  Example:")
            .trim_start_matches("  Örnek:");
        let argument = reader.read(board, words);
        reader.judge(technique.fits(&argument), board, lesson);
        reader.judge(picture::check(picture, &argument), board, lesson);
    }
}

#[test]
fn the_fields_of_every_example_agree_with_its_words() {
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        for (lesson, board) in lessons(language).iter().zip(&*EXAMPLES) {
            let example = &lesson["example"];
            for step in [&example["step"]]
                .into_iter()
                .chain(list(&example["further"]))
            {
                evidence::read_step(&mut reader, board, step);
            }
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
        "candidates" => vec![1, 2],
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
