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
    fn new(arguments: &str, language: &'static str) -> Self {
        let line = format!("hamle sheet {arguments} --lang {language} -o sheets.svg");
        println!("{line}");
        let folder = Folder::new();
        folder.run(&line).exits(0);
        let mut pages = svg::pages(&folder.read("sheets.svg"));
        if arguments.contains("--key") {
            pages.extend(svg::pages(&folder.read("key.svg")));
        }
        Self {
            arguments: arguments.to_owned(),
            language,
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
