use hamle_coach::Phrasebook;

/// What is said about requests.
pub(crate) static WORDS: Phrasebook = Phrasebook::new(
    include_str!("../words/en/requests.ftl"),
    include_str!("../words/tr/requests.ftl"),
);

/// The verdicts, rankings and problem statements of a Lambada contest.
pub(crate) static CONTEST: Phrasebook = Phrasebook::new(
    include_str!("../words/en/contest.ftl"),
    include_str!("../words/tr/contest.ftl"),
);

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
    assert_eq!(CONTEST.mismatches(), [""; 0]);
}
