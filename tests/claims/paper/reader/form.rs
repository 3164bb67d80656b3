//! The forms of sentences.

use regex::Regex;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

const LIST: &str = r"[0-9]+(?:(?:, | and | or | ve | ya da | ile |/| \+ )[0-9]+)*";

/// An English and a Turkish regular expression, with a few short cuts. `{name}` is a number and
/// `{name*}` a list of numbers; such a name may come twice. `'~` is a Turkish suffix, and a full
/// stop is just that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form(pub(crate) &'static str, pub(crate) &'static str);

/// The named parts of a sentence.
#[derive(Debug)]
pub(crate) struct Said(Vec<(String, String)>);

impl Form {
    pub(super) fn find(self, language: &str, words: &str) -> Option<(Range<usize>, Said)> {
        let regex = compiled(if language == "tr" { self.1 } else { self.0 });
        let found = regex.captures(words)?;
        let part = |group: &str| {
            let name = group.trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((name.to_owned(), found.name(group)?.as_str().to_owned()))
        };
        let parts = regex.capture_names().flatten().filter_map(part).collect();
        Some((found.get(0)?.range(), Said(parts)))
    }
}

/// Compiling is slow in a debug build, so each pattern is compiled once.
fn compiled(pattern: &'static str) -> Arc<Regex> {
    static KNOWN: Mutex<BTreeMap<&str, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    let compile = || Arc::new(Regex::new(&spelled_out(pattern)).unwrap());
    KNOWN
        .lock()
        .unwrap()
        .entry(pattern)
        .or_insert_with(compile)
        .clone()
}

fn spelled_out(pattern: &str) -> String {
    let pattern = pattern.replace('.', r"\.").replace("'~", "'[a-zçğıöşü]+");
    let piece = |(index, piece): (usize, &str)| match piece.split_once('}') {
        None => piece.to_owned(),
        Some((name, rest)) => match name.strip_suffix('*') {
            Some(name) => format!("(?<{name}{index}>{LIST}){rest}"),
            None => format!("(?<{name}{index}>[0-9]+){rest}"),
        },
    };
    pattern.split('{').enumerate().map(piece).collect()
}

impl Said {
    pub(crate) fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, words)| (&**name, &**words))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.parts().find(|part| part.0 == name).map(|part| part.1)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    #[track_caller]
    pub(crate) fn text(&self, name: &str) -> &str {
        self.get(name)
            .unwrap_or_else(|| panic!("no {name} in {self:?}"))
    }

    /// If the name comes twice, so must the number.
    #[track_caller]
    pub(crate) fn number(&self, name: &str) -> usize {
        let number = self.text(name).parse().unwrap();
        assert!(
            self.numbers(name).iter().all(|&other| other == number),
            "{self:?}"
        );
        number
    }

    /// Those of every part that has this name.
    pub(crate) fn numbers(&self, name: &str) -> Vec<usize> {
        let named = self.parts().filter(|part| part.0 == name);
        named.flat_map(|part| numbers_in(part.1)).collect()
    }
}

pub(crate) fn numbers_in(words: &str) -> Vec<usize> {
    let runs = words.split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
        .map(|run| run.parse().unwrap())
        .collect()
}
