//! `.gir` files, text pictures and PBM images. What is read survives being written.

#![no_main]

use hamle_formats::lambada::{read_puzzle, write_gir};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = read_puzzle(bytes, Default::default()) {
        let mut text = Vec::new();
        write_gir(&file.puzzle, &mut text).expect("memory does not fail");
        assert!(
            read_puzzle(&text[..], Default::default()).is_ok_and(|back| back.puzzle == file.puzzle)
        );
    }
});
