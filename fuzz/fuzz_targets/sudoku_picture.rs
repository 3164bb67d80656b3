//! Photos and screenshots. Give it some small ones to start from.

#![no_main]

use hamle_formats::sudoku::picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(picture) = picture::decode(bytes, Some(1_000_000)) {
        assert!(picture.read().ok().is_none_or(|grids| !grids.is_empty()));
    }
});
