//! Files of Nim positions.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = hamle_formats::nim::read_positions(bytes, &Default::default());
});
