//! Encodings, lines, grids, tables, and the ids of HoDoKu and Solo.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hamle_fuzz::read_sudoku("", bytes));
