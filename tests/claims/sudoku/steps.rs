//! `sudoku steps`, which tells patterns that an explanation would never come to.

use super::cases::{EXAMPLES, PATHS, RARE, answers};
use super::forms::{
    cages, chains, locked_sets, marks, one_digit, results, subsets, trials, uniqueness,
};
use super::printed::{parts, read_step};
use super::{board::Board, reader::Reader};
use crate::LANGUAGES;

/// A position can have thousands of chains, so only a few of each technique are read.
const MOST_OF_A_TECHNIQUE: usize = 2;

fn read_steps(reader: &mut Reader, options: &str, boards: &[Board]) {
    for (board, printed) in answers(&format!("steps {options}"), boards) {
        let parts = parts(&printed);
        let name = |text: &str| text.split(':').next().map(str::to_owned);
        for of_a_technique in parts.chunk_by(|one, next| name(&one.text) == name(&next.text)) {
            let stride = of_a_technique.len().div_ceil(MOST_OF_A_TECHNIQUE);
            for part in of_a_technique.iter().step_by(stride) {
                read_step(reader, board, &part.text);
            }
        }
    }
}

#[test]
fn the_steps_of_a_position_are_all_true_of_it() {
    let halfway = PATHS.iter().map(|path| &path[path.len() / 2]);
    let boards: Vec<Board> = EXAMPLES
        .iter()
        .chain(&*RARE)
        .chain(halfway)
        .cloned()
        .collect();
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        read_steps(&mut reader, &format!("--lang {language}"), &boards);
        read_steps(
            &mut reader,
            &format!("--technique bug --lang {language}"),
            &boards[..1],
        );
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
