//! What a set of pages says of itself: its title, whose it is, and how it was made.

use crate::order::{Layout, Order};
use crate::typed::fit_to_print;
use hamle_coach::say;

const LONGEST_TITLE: usize = 400;
const LONGEST_NAME: usize = 80;
const VERSION: &str = concat!("hamle ", env!("CARGO_PKG_VERSION"));

/// The texts are fit to print.
pub(crate) struct Imprint {
    pub(crate) title: String,
    /// Those of the class list, if there is one.
    pub(crate) names: Vec<String>,
    /// The foot of the pupils' pages. It has no seed, since the seed makes the answers too.
    pub(crate) for_pupils: String,
    /// The foot of the key, which says how to make these puzzles again.
    pub(crate) for_key: String,
}

/// The puzzles of a set, as far as its feet tell of them.
pub(crate) struct Contents {
    /// Such as "30 × 4 puzzles".
    pub(crate) amount: String,
    /// A text that no other set has. The code is its checksum, so a teacher can tell which key belongs
    /// to which sheets.
    pub(crate) identity: String,
    pub(crate) is_seeded: bool,
}

impl Imprint {
    /// A lesson that stands alone has no `contents`.
    pub(crate) fn new(
        order: &Order,
        usual_title: &str,
        contents: Option<Contents>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let words = order.words();
        let foot = |is_key: bool| {
            let Some(contents) = &contents else {
                return VERSION.to_owned();
            };
            let options = match (is_key && contents.is_seeded, order.is_fair) {
                (false, _) => String::new(),
                (true, true) if order.unit.is_none() && order.layout != Layout::Tournament => {
                    format!(" --seed {} --fair", order.seed)
                }
                (true, _) => format!(" --seed {}", order.seed),
            };
            let code = format!(
                "{:05X}",
                crc32fast::hash(contents.identity.as_bytes()) >> 12
            );
            let code = say!(words, "code", code = code);
            format!("{VERSION}{options} · {} · {code}", contents.amount)
        };
        let title = order.title_or(usual_title);
        let title = fit_to_print(&title, "title", LONGEST_TITLE, words, warnings);
        let names = (order.class.iter())
            .map(|pupil| fit_to_print(&pupil.name, "name", LONGEST_NAME, words, warnings))
            .collect();
        warnings.dedup();
        Self {
            title,
            names,
            for_pupils: foot(false),
            for_key: foot(true),
        }
    }

    /// The name of the pupil at this index, or nothing.
    pub(crate) fn name(&self, index: usize) -> &str {
        self.names.get(index).map_or("", String::as_str)
    }
}

impl Order {
    /// The teacher's title on one line, or else the unit's, or else this one.
    pub(crate) fn title_or(&self, usual: &str) -> String {
        let typed = self.title.iter().flat_map(|title| title.split_whitespace());
        let words: Vec<&str> = typed.take(LONGEST_TITLE).collect();
        match self.unit {
            _ if !words.is_empty() => words.join(" "),
            Some(unit) => self.title_of(unit),
            None => usual.to_owned(),
        }
    }
}
