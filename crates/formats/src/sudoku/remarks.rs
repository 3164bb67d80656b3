//! Judges what a file holds besides its puzzles. Each line and field that is not used is harmless,
//! or it leaves a remark on the puzzles that it belongs to. `verdict` acts on the remarks.

use super::keys::Role;
use super::variant::{self, DIAGONAL};
use super::wording::{self, Wording};
use crate::VariantName;
use crate::input::{Field, Name, holds_numbers, is_listed};
use crate::text::{Line, fold, quoted, words};
use hamle_sudoku::Variant;

/// What a field such as `type` says of puzzles that have no other rules.
const PLAIN_KINDS: &str = "easy medium hard expert extreme evil simple intermediate beginner \
    advanced daily train test validation game random generated minimal kolay orta zor bulmaca";

/// Names of fields whose text is not about the puzzle's kind.
const NO_TITLES: &str = "source difficulty level kaynak zorluk seviye";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Remarks {
    /// The variants that a title names, and those that a field declares. The puzzle must have
    /// their rules.
    pub(super) titled: Vec<VariantName>,
    pub(super) declared: Vec<VariantName>,
    /// It is called diagonal, which says all there is to that rule.
    pub(super) is_diagonal: bool,
    /// A field that tells more than the classic rules, so that the puzzle cannot be classic.
    pub(super) told: Option<String>,
    pub(super) left_over: Option<LeftOver>,
}

/// Something that was not read, and may be a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LeftOver {
    pub(super) name: String,
    pub(super) line: u64,
    /// It is most likely no rule, so a puzzle that does without it gets no warning.
    pub(super) is_quiet: bool,
    /// It is prose about this variant alone, and says nothing new of a puzzle that has its rule.
    pub(super) topic: Option<Variant>,
}

impl Remarks {
    pub(super) fn left_over(name: &str, line: u64) -> Self {
        Self::from(LeftOver {
            name: quoted(name.trim()),
            line,
            is_quiet: false,
            topic: None,
        })
    }

    pub(super) fn declaring(variant: VariantName) -> Self {
        Self {
            declared: vec![variant],
            ..Self::default()
        }
    }

    pub(super) fn diagonal() -> Self {
        Self {
            is_diagonal: true,
            ..Self::default()
        }
    }

    /// For a field that is meant for rules, and holds some that are not read.
    pub(super) fn told(name: &str, line: u64) -> Self {
        Self {
            told: Some(quoted(name)),
            ..Self::left_over(name, line)
        }
    }

    #[must_use]
    pub(super) fn quiet(mut self) -> Self {
        if let Some(left_over) = &mut self.left_over {
            left_over.is_quiet = true;
        }
        self
    }

    /// Makes the variants that are named left over, so that only a puzzle that needs one is refused.
    fn doubt_titles(&mut self, name: &str, line: u64) {
        for titled in std::mem::take(&mut self.titled) {
            let topic = match titled {
                VariantName::Known(variant) => Some(variant),
                VariantName::Other(_) => None,
            };
            self.add(&Self::from(LeftOver {
                name: quoted(name),
                line,
                is_quiet: true,
                topic,
            }));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether they would refuse a puzzle or warn of it, even one with a single solution.
    pub(super) fn are_loud(&self) -> bool {
        let left_over = self
            .left_over
            .clone()
            .filter(|left_over| !left_over.is_quiet);
        !Self {
            left_over,
            ..self.clone()
        }
        .is_empty()
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (all, more) in [
            (&mut self.titled, &other.titled),
            (&mut self.declared, &other.declared),
        ] {
            for variant in more {
                if !all.contains(variant) {
                    all.push(*variant);
                }
            }
        }
        self.is_diagonal |= other.is_diagonal;
        self.told = self.told.take().or_else(|| other.told.clone());
        let weight = |remarks: &Self| {
            let left_over = remarks.left_over.as_ref();
            left_over.map(|left| (left.topic.is_none(), !left.is_quiet))
        };
        if weight(other) > weight(self) {
            self.left_over.clone_from(&other.left_over);
        }
    }
}

impl From<LeftOver> for Remarks {
    fn from(left_over: LeftOver) -> Self {
        Self {
            left_over: Some(left_over),
            ..Self::default()
        }
    }
}

impl FromIterator<Self> for Remarks {
    fn from_iter<T: IntoIterator<Item = Self>>(each: T) -> Self {
        let mut all = Self::default();
        each.into_iter().for_each(|remarks| all.add(&remarks));
        all
    }
}

/// Whether the text has no word that could give a remark, whatever stands beside it.
pub(super) fn is_plain(text: &str) -> bool {
    let text = fold(text);
    let is_plain_word = |word| word != "sudoku" && !wording::hints_at_rule(word);
    cells_in(&text).next().is_none() && words(&text).all(is_plain_word)
}

/// Judges prose. A message calls it `name`.
pub(super) fn of_text(text: &str, name: &str, line: u64) -> Remarks {
    if is_plain(text) {
        return Remarks::default();
    }
    let text = fold(text);
    let titled = variant::named_in(&text);
    let says_more = || match wording::of(&text) {
        Wording::Classic => false,
        Wording::Names | Wording::OfVariants => titled.is_empty(),
        Wording::Other => true,
    };
    let is_hint = |word: &&str| {
        let is_explained = variant::by_word(word).is_some_and(|variant| {
            titled.contains(&variant) || variant == DIAGONAL && variant::is_about_symmetry(&text)
        });
        wording::hints_at_rule(word) && !is_explained && !wording::is_idle(word, &text)
    };
    let hints = Vec::from_iter(words(&text).filter(is_hint));
    let mut remarks = Remarks::default();
    if names_cells(&text) || !hints.is_empty() && says_more() {
        remarks = Remarks::left_over(name, line);
    }
    if let Some(left_over) = remarks.left_over.as_mut().filter(|_| !names_cells(&text)) {
        left_over.topic = wording::topic(&hints);
    }
    Remarks { titled, ..remarks }
}

/// Judges a line that is no puzzle and no row of one.
pub(super) fn of_line(line: &Line) -> Remarks {
    let mut remarks = of_text(&line.text, &line.text, line.number);
    if holds_numbers(&line.text, 3) || line.text.split_whitespace().any(is_for_each_cell) {
        remarks.add(&Remarks::left_over(&line.text, line.number));
    }
    remarks
}

/// Judges a field that was not used, beside a puzzle of this many cells.
pub(super) fn of_field(field: &Field, cells: usize) -> Remarks {
    let parts = field.telling_parts().into_iter();
    parts.map(|part| of_part(part, cells)).collect()
}

fn of_part(field: &Field, cells: usize) -> Remarks {
    let Field { name, value } = field;
    let label = &field.label();
    let texts = value.texts();
    let is_for_each_cell = texts.len() >= cells
        || texts
            .iter()
            .any(|text| text.len() == cells && !text.contains(' '));
    let left_over = Remarks::left_over(label, value.line);
    match (variant::by_key(name), Role::of(name)) {
        (Some(DIAGONAL), _) if value.switch() == Some(true) && names_both_diagonals(name) => {
            Remarks::diagonal()
        }
        (Some(variant), _) => Remarks::declaring(variant),
        (_, Role::Told) => of_told(field, cells),
        (_, Role::Kind) => of_kind(field),
        (_, Role::Answer | Role::Solution) => Remarks::default(),
        (_, Role::Colours) if is_for_each_cell || value.text().is_none() => {
            Remarks::told(label, value.line)
        }
        (_, Role::Marks) if !field.is_plain() => left_over.quiet(),
        _ => {
            let mut remarks: Remarks = texts
                .iter()
                .map(|text| of_text(text, label, value.line))
                .collect();
            // A site or a level may be called "killer", and its puzzles classic all the same.
            if name.has_word_in(NO_TITLES) {
                remarks.doubt_titles(label, value.line);
            }
            // Under such a name, 1 is no count.
            let is_rule_on =
                value.switch() == Some(true) && name.words().any(wording::hints_at_rule);
            if is_rule_on || field.is_left_over() || is_for_each_cell && !name.is_ordinary() {
                remarks.add(&left_over);
            } else if is_for_each_cell && cells >= 81 {
                remarks.add(&left_over.quiet());
            }
            remarks
        }
    }
}

/// `diagonal+` and `main_diagonal` are only one of the two.
fn names_both_diagonals(name: &Name) -> bool {
    let words = name
        .words()
        .filter(|word| !matches!(*word, "is" | "has" | "sudoku"));
    words.count() == 1 && name.written.ends_with(char::is_alphabetic)
}

/// The variants that a text names if it is meant to name some, as `variant` and `type` are.
fn declared_in(text: &str) -> Remarks {
    let names = || words(text).filter(|word| !matches!(*word, "sudoku" | "classic"));
    let is_diagonal = |word| word == "x" || variant::by_word(word) == Some(DIAGONAL);
    let declared: Vec<_> = names().filter_map(variant::by_word).collect();
    let only_names = names().all(|word| word == "x" || variant::by_word(word).is_some());
    // The x of `9x9` names nothing.
    let has_size = text.contains(|c: char| c.is_ascii_digit()) && !declared.contains(&DIAGONAL);
    Remarks {
        is_diagonal: only_names && !has_size && names().any(is_diagonal),
        declared,
        ..Remarks::default()
    }
}

fn of_told(field: &Field, cells: usize) -> Remarks {
    let told = || Remarks::told(&field.label(), field.value.line);
    if let Some(fields) = field.value.fields() {
        let others = fields
            .iter()
            .filter(|rule| wording::of(&rule.name.key) != Wording::Classic);
        let mut remarks: Remarks = others.map(|rule| of_field(rule, cells)).collect();
        remarks.told = remarks.left_over.as_ref().map(|rule| rule.name.clone());
        return remarks;
    }
    let text = fold(&field.value.texts().join(" "));
    let mut remarks = declared_in(&text);
    let has_words = words(&text).next().is_some();
    match wording::of(&text) {
        _ if names_cells(&text) || !has_words && field.value.text().is_none() => {
            remarks.add(&told())
        }
        Wording::Classic | Wording::Names => {}
        Wording::OfVariants => remarks.told = Some(field.label()),
        Wording::Other if words(&text).all(|word| is_listed(word, PLAIN_KINDS)) => {}
        Wording::Other => remarks.add(&told()),
    }
    remarks
}

fn of_kind(field: &Field) -> Remarks {
    let text = fold(&field.value.texts().join(" "));
    if variant::is_about_symmetry(&text) {
        return Remarks::default();
    }
    let mut remarks = declared_in(&text);
    let is_unknown = |word| wording::of(word) == Wording::Other && !is_listed(word, PLAIN_KINDS);
    if words(&text).any(is_unknown) {
        remarks.add(&Remarks::left_over(&field.label(), field.value.line).quiet());
    }
    remarks
}

/// Whether the word may be a cell, as `b4` or `r4c2` are.
fn is_cell(word: &str) -> bool {
    match word.as_bytes() {
        [b'a'..=b'i', b'1'..=b'9'] => true,
        [b'r', b'1'..=b'9', rest @ ..] => {
            rest.contains(&b'c')
                && rest
                    .iter()
                    .all(|byte| matches!(byte, b'r' | b'c' | b'0'..=b'9'))
        }
        _ => false,
    }
}

fn cells_in(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| is_cell(word))
}

/// One word such as `a4` may be anything, and `c1 c2 c3 c4` labels columns.
fn names_cells(text: &str) -> bool {
    let are_labels = cells_in(text).take(4).eq(["c1", "c2", "c3", "c4"]);
    cells_in(text).any(|cell| cell.len() > 2) || cells_in(text).count() >= 2 && !are_labels
}

/// Whether the word has a symbol for each cell of a large grid.
fn is_for_each_cell(word: &str) -> bool {
    matches!(word.len(), 81 | 144 | 256)
        && !word.contains('/')
        && word.contains(char::is_alphanumeric)
}
