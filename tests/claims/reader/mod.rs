//! Reads a text from its start, one sentence form after another, and checks each against a scene.
//!
//! A test fails on a false sentence, on a sentence with a number that no form reads, on a form that
//! was never met, and on a check that accepts a number of its sentence when that is altered.

mod api;
mod pattern;
mod random;

pub(crate) use api::{Api, text_of};
pub(crate) use pattern::{Said, numbers_in};
pub(crate) use random::Random;

use crate::LANGUAGES;
use pattern::{compile, holds_number};
use regex::Regex;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::LazyLock;

/// The error says what is true instead.
pub(crate) type Check = Result<(), String>;

pub(crate) fn same<T: PartialEq + Debug>(said: T, truth: T) -> Check {
    if said == truth {
        return Ok(());
    }
    Err(format!("it says {said:?}, but the truth is {truth:?}"))
}

pub(crate) fn ensure(holds: bool, otherwise: &str) -> Check {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// What a text is about. Checks may change it, since a sentence can refer to the one before.
pub(crate) trait Scene: Clone + Debug {
    /// Fails if the text has announced something that never came.
    fn at_end(&self) -> Check;
}

pub(crate) struct Form<S> {
    pub(crate) en: &'static str,
    pub(crate) tr: &'static str,
    pub(crate) check: fn(&mut S, &Said) -> Check,
}

/// A form in one language.
struct Entry<S> {
    language: &'static str,
    pattern: &'static str,
    /// Comparing this first saves most of the time that matching would take.
    first_word: &'static str,
    regex: Regex,
    check: fn(&mut S, &Said) -> Check,
    is_awaited: bool,
    /// The groups that have yet to match, since one pattern can hold several wordings.
    awaited_groups: Vec<String>,
    /// For each group that holds numbers, whether the check has ever refused an altered one.
    notices_change: BTreeMap<String, bool>,
}

impl<S: Scene> Entry<S> {
    fn new(form: &Form<S>, language: &'static str, is_awaited: bool) -> Self {
        let pattern = if language == "en" { form.en } else { form.tr };
        let regex = compile(pattern);
        let groups = regex.capture_names().flatten().map(str::to_owned);
        let awaited_groups = if is_awaited {
            groups.collect()
        } else {
            Vec::new()
        };
        Self {
            language,
            pattern,
            first_word: pattern.split(|c: char| !c.is_alphabetic()).next().unwrap(),
            regex,
            check: form.check,
            is_awaited,
            awaited_groups,
            notices_change: BTreeMap::new(),
        }
    }

    /// If `text` starts with this form, the length of the match and the result of the check.
    fn read(&mut self, language: &str, text: &str, scene: &mut S) -> Option<(usize, Check)> {
        if self.language != language || !text.starts_with(self.first_word) {
            return None;
        }
        let captures = self.regex.captures(text)?;
        self.is_awaited = false;
        self.awaited_groups
            .retain(|name| captures.name(name).is_none());
        let result = Said::of(&self.regex, &captures).and_then(|said| {
            self.try_altered(&said, scene);
            (self.check)(scene, &said)
        });
        Some((captures[0].len(), result))
    }

    /// Proves that the check looks at each number that the pattern captures.
    fn try_altered(&mut self, said: &Said, scene: &S) {
        for name in said.names() {
            if self.notices_change.get(name) != Some(&true)
                && let Some(altered) = said.altered(name)
            {
                let is_refused = (self.check)(&mut scene.clone(), &altered).is_err();
                self.notices_change.insert(name.clone(), is_refused);
            }
        }
    }
}

pub(crate) struct Reader<S> {
    entries: Vec<Entry<S>>,
    /// The first example of each kind of fault, so that one fault does not hide another.
    faults: BTreeMap<String, String>,
}

impl<S: Scene> Reader<S> {
    /// Each form of `required` must be met in both languages, with each of its groups. Another test
    /// requires the `others`.
    pub(crate) fn new(required: &[&[Form<S>]], others: &[&[Form<S>]]) -> Self {
        let mut entries = Vec::new();
        for (tables, is_awaited) in [(required, true), (others, false)] {
            for form in tables.iter().copied().flatten() {
                entries.extend(LANGUAGES.map(|language| Entry::new(form, language, is_awaited)));
            }
        }
        Self {
            entries,
            faults: BTreeMap::new(),
        }
    }

    /// Returns the scene as the text leaves it.
    pub(crate) fn read(&mut self, language: &str, text: &str, start: &S) -> S {
        let mut scene = start.clone();
        let mut results = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let known = self
                .entries
                .iter_mut()
                .find_map(|entry| Some((entry.read(language, rest, &mut scene)?, entry.pattern)));
            let length = known
                .as_ref()
                .map_or_else(|| sentence_length(rest), |known| known.0.0);
            let sentence = &rest[..length];
            match known {
                Some(((_, result), pattern)) => results.push((pattern, result)),
                None if holds_number(sentence) => {
                    results.push((sentence, Err("no form reads this sentence".into())));
                }
                None => {}
            }
            rest = rest[length..].trim_start();
        }
        results.push(("the end of a text", scene.at_end()));
        for (kind, result) in results {
            if let Err(reason) = result {
                let example = || format!("{reason}\n  in {start:?}:\n{text}");
                self.faults.entry(kind.into()).or_insert_with(example);
            }
        }
        scene
    }

    #[track_caller]
    pub(crate) fn finish(self) {
        let mut report = Vec::new();
        for (kind, example) in &self.faults {
            report.push(format!("FALSE {kind}\n  {example}"));
        }
        for entry in &self.entries {
            if entry.is_awaited {
                report.push(format!("NEVER MET {}", entry.pattern));
                continue;
            }
            for name in &entry.awaited_groups {
                report.push(format!("NEVER MET {name} in {}", entry.pattern));
            }
            for (name, _) in entry.notices_change.iter().filter(|(_, is)| !**is) {
                report.push(format!("UNCHECKED {name} in {}", entry.pattern));
            }
        }
        assert!(report.is_empty(), "\n{}", report.join("\n\n"));
    }
}

fn sentence_length(text: &str) -> usize {
    static END: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[.?!:][ \n]").unwrap());
    END.find(text).map_or(text.len(), |end| end.end())
}
