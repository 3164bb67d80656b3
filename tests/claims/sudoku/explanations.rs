//! `sudoku explain`, followed from the givens to the end with nothing but its words.

use super::argument::{Argument, Verdict, ensure};
use super::board::Board;
use super::cases::{EXAMPLES, PUZZLES, VOICES, answers};
use super::forms::{results, singles};
use super::printed::{parts, read_step};
use super::reader::Reader;
use crate::LANGUAGES;

/// Follows each explanation, and returns the form of each one's last sentence.
fn follow(reader: &mut Reader, options: &str, boards: &[Board]) -> Vec<&'static str> {
    let mut endings = Vec::new();
    for (start, printed) in answers(&format!("explain {options}"), boards) {
        let mut board = start.clone();
        let mut told: Vec<Argument> = Vec::new();
        for part in parts(&printed) {
            let argument = read_step(reader, &board, &part.text);
            reader.judge(counts(part.numbers, &argument, &told), &board, &part.text);
            board = argument.board_after();
            told.push(argument);
        }
        let last = told.last().and_then(|argument| argument.said.last());
        endings.push(last.map_or("", |said| said.form));
    }
    endings
}

/// The steps are numbered in turn, and the last sentence counts them and names one of them.
fn counts(numbers: Option<[usize; 2]>, argument: &Argument, told: &[Argument]) -> Verdict {
    let steps_in = |part: &Argument| part.placed.len().max(part.all("heading").len());
    let so_far: usize = told.iter().map(steps_in).sum();
    if let Some(numbers) = numbers {
        ensure!(numbers == [so_far + 1, so_far + steps_in(argument)]);
    }
    if let Ok(ending) = argument.last("solved-with") {
        let mut headings = told.iter().flat_map(|part| part.all("heading"));
        ensure!(ending.one("number") == so_far);
        ensure!(headings.any(|heading| heading["technique"] == ending["technique"]));
    }
    Ok(())
}

#[test]
fn every_step_of_an_explanation_is_true_where_it_stands() {
    for voice in VOICES {
        let mut reader = Reader::new(voice);
        let endings = follow(&mut reader, &format!("--all --lang {voice}"), &PUZZLES);
        reader.finish(&[singles::FORMS]);
        assert!(endings.iter().all(|&ending| ending == "solved-with"));
    }
}

#[test]
fn short_folded_and_stuck_explanations_count_their_steps_and_cells() {
    let small: Vec<Board> = PUZZLES
        .iter()
        .filter(|board| board.side <= 6)
        .cloned()
        .collect();
    let mut solved = small[0].clone();
    let mut mistaken = small[0].clone();
    for cell in solved.empty(&solved.cells()) {
        solved.place(cell, small[0].solutions[0][cell]);
    }
    let cell = mistaken.empty(&mistaken.cells())[0];
    mistaken.place(cell, solved.filled[cell] % solved.side + 1);

    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        let mut explain =
            |options, boards| follow(&mut reader, &format!("{options} {language}"), boards);
        explain("--short --lang", &small);
        explain("--short --lang", &EXAMPLES[10..14]);
        explain("--techniques hidden-single,pointing --lang", &PUZZLES[..9]);
        let odd_ones = [solved.clone(), mistaken.clone()];
        let endings = explain("--lang", &odd_ones);
        reader.finish(&[results::ENDINGS]);
        assert_eq!(endings, ["already-solved", "solved-with"]);
    }
}
