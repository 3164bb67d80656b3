//! The server's error messages, in English and Turkish.

use hamle_coach::Phrasebook;

pub(crate) static WORDS: Phrasebook = Phrasebook::new(
    include_str!("../words/en.ftl"),
    include_str!("../words/tr.ftl"),
);

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
}
