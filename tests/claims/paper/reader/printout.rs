//! One run of `hamle sheet`, and a record of the kinds of claim that were checked in it.

use super::svg::{self, Page};
use super::{Form, View};
use crate::LANGUAGES;
use crate::support::command::Folder;
use std::cell::RefCell;
use std::collections::BTreeSet;

pub(crate) struct Printout {
    arguments: String,
    pub(super) language: &'static str,
    /// What the command said, with any warnings.
    pub(crate) messages: String,
    pages: Vec<Page>,
    pub(super) met: RefCell<BTreeSet<&'static str>>,
}

/// The kinds of claim that were met in both languages. A form goes by its English pattern.
pub(crate) struct Met(BTreeSet<&'static str>);

/// Prints in each language, and requires `check` to read every digit on the pages.
pub(crate) fn in_both_languages(arguments: &str, check: fn(&Printout)) -> Met {
    let [english, turkish] = LANGUAGES.map(|language| {
        let printout = Printout::new(arguments, language);
        check(&printout);
        printout.assert_no_digit_is_left();
        printout.met.into_inner()
    });
    Met(&english & &turkish)
}

impl Printout {
    /// A key in a file of its own must be called `key.svg`. Its pages are put after the others.
    pub(crate) fn new(arguments: &str, language: &'static str) -> Self {
        let line = format!("hamle sheet {arguments} --lang {language} -o sheets.svg");
        println!("{line}");
        let folder = Folder::new();
        let messages = folder.run(&line).exits(0).err;
        let mut pages = svg::pages(&folder.read("sheets.svg"));
        if arguments.contains("--key") {
            pages.extend(svg::pages(&folder.read("key.svg")));
        }
        Self {
            arguments: arguments.to_owned(),
            language,
            messages,
            pages,
            met: RefCell::default(),
        }
    }

    pub(crate) fn pages(&self) -> Vec<View<'_>> {
        self.pages
            .iter()
            .map(|page| View::of_page(self, page))
            .collect()
    }

    pub(crate) fn has_flag(&self, flag: &str) -> bool {
        self.arguments.split(' ').any(|word| word == flag)
    }

    /// The value that the command gave to a flag.
    pub(crate) fn option(&self, flag: &str) -> Option<&str> {
        self.arguments
            .split(' ')
            .skip_while(|&word| word != flag)
            .nth(1)
    }

    pub(crate) fn number(&self, flag: &str) -> Option<usize> {
        self.option(flag).map(|value| value.parse().unwrap())
    }

    /// Those in the class list, which has one on each line.
    pub(crate) fn names(&self) -> Vec<String> {
        let file = self
            .option("--pupils")
            .filter(|value| value.ends_with(".txt"));
        let list = file.map(|path| std::fs::read_to_string(path).unwrap());
        list.iter()
            .flat_map(|list| list.lines())
            .map(str::to_owned)
            .collect()
    }

    pub(crate) fn pupils(&self) -> usize {
        match self.names().len() {
            0 => self.number("--pupils").unwrap_or(1),
            named => named,
        }
    }

    /// Whether the command asks for like work, in so many words or by what it asks for.
    pub(crate) fn is_fair(&self) -> bool {
        let is_mixed = |flag| {
            self.option(flag)
                .is_some_and(|value| value.contains([',', '.']))
        };
        let of_lambada = self.arguments.starts_with("lambada")
            && ["--size", "--target", "--presses"]
                .into_iter()
                .any(is_mixed);
        self.has_flag("--fair")
            || self.has_flag("--unit")
            || !self.names().is_empty()
            || is_mixed("--technique")
            || of_lambada
    }

    fn assert_no_digit_is_left(&self) {
        let texts = self.pages.iter().flat_map(|page| &page.texts);
        let mut left: Vec<String> = texts.map(|text| text.unread.take()).collect();
        left.retain(|words| words.contains(|letter: char| letter.is_ascii_digit()));
        assert!(left.is_empty(), "nothing has checked {left:#?}");
    }
}

impl Met {
    #[track_caller]
    pub(crate) fn saw(self, kinds: &[&str]) -> Self {
        for kind in kinds {
            assert!(self.0.contains(kind), "{kind:?} was not met");
        }
        self
    }

    #[track_caller]
    pub(crate) fn read(self, forms: &[Form]) -> Self {
        self.saw(&forms.iter().map(|form| form.0).collect::<Vec<_>>())
    }
}
