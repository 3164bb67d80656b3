//! `.cik` files. An answer without a fault can be replayed.

#![no_main]

use hamle_formats::lambada::read_answer;
use hamle_lambada::{Puzzle, Size, Target};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let puzzle = Puzzle::opposite_of(Size::new(9, 8).expect("a size"), Target::On);
    let answer = read_answer(bytes, puzzle.size()).expect("memory does not fail");
    if let Some(submission) = answer.submission {
        assert!(answer.problem.is_some() || submission.replay(&puzzle).is_some());
        assert!(submission.slips(&puzzle).len() <= 3);
    }
});
