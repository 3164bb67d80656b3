//! Sentences from Fluent files.

mod turkish;
mod variables;

use crate::Ordinal;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hamle_nim::Heap;
use std::collections::BTreeSet;
use std::sync::OnceLock;

/// Most messages fit in this many bytes, and so are written without growing their string.
const USUAL_LENGTH: usize = 120;

/// A language that reports are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `tr`
    Turkish,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Turkish];

    /// The language of a tag or locale such as `tr`, `en-GB` or `tr_TR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|known| language.eq_ignore_ascii_case(known.tag()))
    }

    /// `en` or `tr`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Turkish => "tr",
        }
    }

    /// Such as "1, 4 and 6".
    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.join("and", items)
    }

    /// Such as "1, 4 or 6".
    pub(crate) fn alternatives<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.join("or", items)
    }

    fn join<T: ToString>(self, conjunction: &str, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                crate::say!(
                    COMMON.words(self),
                    conjunction,
                    most = items.join(", "),
                    last = last
                )
            }
            last => last.unwrap_or_default(),
        }
    }
}

/// A phrasebook from `words/en/NAME.ftl` and `words/tr/NAME.ftl`.
macro_rules! phrasebook {
    ($name:literal) => {
        Phrasebook::new(
            include_str!(concat!("../../words/en/", $name, ".ftl")),
            include_str!(concat!("../../words/tr/", $name, ".ftl")),
        )
    };
}

pub(crate) static COMMON: Phrasebook = phrasebook!("common");
pub(crate) static COURSE: Phrasebook = phrasebook!("course");
pub(crate) static EXAMPLES: Phrasebook = phrasebook!("examples");
pub(crate) static INPUT: Phrasebook = phrasebook!("input");
pub(crate) static LAMBADA: Phrasebook = phrasebook!("lambada");
pub(crate) static NIM: Phrasebook = phrasebook!("nim");
pub(crate) static NIM_PLAY: Phrasebook = phrasebook!("nim-play");
pub(crate) static LESSONS: Phrasebook = phrasebook!("lessons");
pub(crate) static SUDOKU: Phrasebook = phrasebook!("sudoku");
pub(crate) static VARIANTS: Phrasebook = phrasebook!("variants");

/// Formats a message: `say!(words, "id", name = value, …)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, [$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// One Fluent file in each language. A file is parsed when it is first needed.
///
/// Turkish messages can inflect a number, a cell or a unit with `GENITIVE`, `DATIVE`, `ACCUSATIVE`,
/// `LOCATIVE` and `ABLATIVE`.
pub struct Phrasebook {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

/// A [`Phrasebook`] opened at one language.
#[derive(Clone, Copy)]
pub struct Words {
    book: &'static Phrasebook,
    language: Language,
}

/// A number or a piece of text to put into a message.
pub struct Argument(FluentValue<'static>);

impl Phrasebook {
    /// A phrasebook from the text of its two files.
    pub const fn new(english: &'static str, turkish: &'static str) -> Self {
        Self {
            sources: [english, turkish],
            bundles: [OnceLock::new(), OnceLock::new()],
        }
    }

    /// The messages of one language.
    pub fn words(&'static self, language: Language) -> Words {
        Words {
            book: self,
            language,
        }
    }

    /// The ids of messages that one language lacks, or that use other variables in the two.
    pub fn mismatches(&self) -> Vec<&'static str> {
        let [english, turkish] = self.sources.map(variables::by_message);
        let ids: BTreeSet<&str> = english.keys().chain(turkish.keys()).copied().collect();
        ids.into_iter()
            .filter(|id| english.get(id) != turkish.get(id))
            .collect()
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // Terminals and PDF fonts show the isolation marks as boxes.
            bundle.set_use_isolating(false);
            turkish::add_functions(&mut bundle);
            let resource = FluentResource::try_new(self.sources[language as usize].to_owned());
            debug_assert!(
                resource.is_ok(),
                "{:?}",
                resource.as_ref().err().map(|(_, errors)| errors)
            );
            let added = bundle.add_resource(resource.unwrap_or_else(|(resource, _)| resource));
            debug_assert!(added.is_ok(), "{added:?}");
            bundle
        })
    }
}

impl Words {
    /// The language of these words.
    pub fn language(self) -> Language {
        self.language
    }

    /// Whether there is a message with this id.
    pub fn has(self, id: &str) -> bool {
        self.book.bundle(self.language).has_message(id)
    }

    /// The message with these arguments; see [`say!`](crate::say). A missing message or argument
    /// fails debug builds, and shows as its name in others.
    pub fn say<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument)>,
    ) -> String {
        let bundle = self.book.bundle(self.language);
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let arguments: FluentArgs<'_> = arguments
            .into_iter()
            .map(|(name, value)| (name, value.0))
            .collect();
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            let mut text = String::with_capacity(USUAL_LENGTH);
            // Writing to a string cannot fail.
            _ = bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
            text
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        text.unwrap_or_else(|| id.to_owned())
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        // Fluent's numbers are floats, which would round a large heap.
        Self(u32::try_from(number).map_or_else(|_| number.to_string().into(), FluentValue::from))
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<Ordinal> for Argument {
    fn from(place: Ordinal) -> Self {
        Self::from(place.number())
    }
}

impl From<Heap> for Argument {
    fn from(heap: Heap) -> Self {
        Self::from(heap.number())
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Self {
        Self(number.into())
    }
}

impl From<u8> for Argument {
    fn from(number: u8) -> Self {
        Self::from(u64::from(number))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::from(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_messages() {
        for book in [
            &VARIANTS, &COMMON, &COURSE, &EXAMPLES, &INPUT, &LAMBADA, &LESSONS, &NIM, &NIM_PLAY,
            &SUDOKU,
        ] {
            assert_eq!(book.mismatches(), [""; 0]);
            for language in [Language::English, Language::Turkish] {
                let ids = variables::by_message(book.sources[0]);
                assert!(ids.keys().all(|id| book.words(language).has(id)));
            }
        }
        assert_eq!(
            Phrasebook::new("a = { $n }\nb = x\n", "a = { $m }\n").mismatches(),
            ["a", "b"]
        );
    }

    #[test]
    fn mismatches_follow_the_syntax_of_fluent() {
        let mismatches = |english, turkish| Phrasebook::new(english, turkish).mismatches();
        assert_eq!(mismatches("a=Costs $five\n", "a = Beş dolar\n"), [""; 0]);
        assert_eq!(mismatches("a = x\n", "a = x\n-term = { $case }\n"), [""; 0]);
        assert_eq!(mismatches("a = { $n-1 }\n", "a = { $n-2 }\n"), ["a"]);
        assert_eq!(mismatches("a = { $n }\n", "a = { $n\n"), ["a"]);
        assert_eq!(mismatches("Big = x\n", ""), ["Big"]);
        let nested = "a = { $n ->\n *[other] { DATIVE($m) }\n}\n";
        assert_eq!(mismatches("a = { $m } { $n }\n", nested), [""; 0]);
    }
}
