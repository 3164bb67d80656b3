//! `sudoku steps`, which tells patterns that an explanation would never come to.

use super::board::Board;
use super::cases::{EXAMPLES, PATHS, RARE, answers, ask};
use super::forms::{
    cages, chains, locked_sets, marks, one_digit, results, subsets, trials, uniqueness,
};
use super::printed::{Part, parts, read_step};
use super::reader::Reader;
use crate::LANGUAGES;
use std::slice;

/// A position can have thousands of chains, so only a few of each technique are read.
const MOST_OF_A_TECHNIQUE: usize = 3;

fn read_some_steps(reader: &mut Reader, language: &str) {
    let halfway = PATHS.iter().map(|path| &path[path.len() / 2]);
    let boards: Vec<Board> = EXAMPLES.iter().chain(halfway).cloned().collect();
    for (board, printed) in answers(&format!("steps --lang {language}"), &boards) {
        let parts = parts(&printed);
        let is_alike =
            |one: &Part, next: &Part| one.text.split(':').next() == next.text.split(':').next();
        for of_a_technique in parts.chunk_by(is_alike) {
            let stride = of_a_technique.len().div_ceil(MOST_OF_A_TECHNIQUE);
            for part in of_a_technique.iter().step_by(stride) {
                read_step(reader, board, &part.text);
            }
        }
    }
}

fn read_rare_steps(reader: &mut Reader, language: &str) {
    for (technique, board) in RARE.iter().filter(|(wanted, _)| *wanted != "hint") {
        let command = format!("steps --technique {technique} --lang {language}");
        for part in parts(&ask(&command, slice::from_ref(board)).exits(0).out) {
            read_step(reader, board, &part.text);
        }
    }
}

#[test]
fn the_steps_of_a_position_are_all_true_of_it() {
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        read_some_steps(&mut reader, language);
        read_rare_steps(&mut reader, language);
        reader.finish(&[
            results::FORMS,
            subsets::FORMS,
            one_digit::FORMS,
            chains::FORMS,
            locked_sets::FORMS,
            uniqueness::FORMS,
            trials::FORMS,
            cages::FORMS,
            marks::FORMS,
        ]);
    }
}
