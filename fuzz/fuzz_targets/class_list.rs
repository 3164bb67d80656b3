//! Class lists.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(list) = hamle_formats::class_list::read(bytes) {
        assert!(list.pupils.iter().all(|pupil| !pupil.name.is_empty()));
    }
});
