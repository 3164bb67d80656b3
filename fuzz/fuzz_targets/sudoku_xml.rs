//! OpenSudoku files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hamle_fuzz::read_sudoku("<opensudoku>", bytes));
