//! One line of a picture.

use crate::text::{Line, fraction, quoted};
use crate::{Cause, Problem};
use std::borrow::Cow;

/// The symbols for lamps. `O` is lit in some pictures and dark in others.
const SYMBOLS: &str = "#1X*.0_-O";

/// A set of [`SYMBOLS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks(u16);

impl Marks {
    pub(super) const LIT: Self = Self(0b1111);
    pub(super) const DARK: Self = Self(0b1111 << 4);
    pub(super) const RING: Self = Self(1 << 8);
    pub(super) const HASH: Self = Self(1);
    pub(super) const CROSS: Self = Self(1 << 2);
    /// A row of one of these alone may be a rule or a comment: `#`, `*` and `-`.
    const FILLERS: [Self; 3] = [Self::HASH, Self(1 << 3), Self(1 << 7)];

    #[inline]
    fn of(symbol: char) -> Option<Self> {
        // In a large picture no branch could foresee the next lamp, so a table is looked up.
        static BITS: [u16; 128] = {
            let mut bits = [0; 128];
            let mut index = 0;
            while index < SYMBOLS.len() {
                let symbol = SYMBOLS.as_bytes()[index];
                bits[symbol as usize] = 1 << index;
                bits[symbol.to_ascii_lowercase() as usize] = 1 << index;
                index += 1;
            }
            bits
        };
        BITS.get(symbol as usize)
            .filter(|&&bit| bit != 0)
            .map(|&bit| Self(bit))
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Lamps,
    /// One symbol over and over, which the rows beside it show to be lamps or a rule.
    Filler,
    /// A table's row of empty cells.
    Empty,
    /// It has other symbols, and the rows beside it show whether it is a damaged row.
    Stray,
    /// A blank line, a frame or prose.
    Other,
}

/// Bits as in a row of a PBM image.
#[derive(Clone, Default)]
pub(super) struct Bits(pub(super) Vec<u8>);

impl Bits {
    fn has(&self, x: usize) -> bool {
        self.0
            .get(x / 8)
            .is_some_and(|byte| byte & (0x80 >> (x % 8)) != 0)
    }

    fn part(&self, start: usize, length: usize) -> Self {
        let mut part = Self::default();
        (0..length)
            .filter(|x| self.has(start + x))
            .for_each(|x| part.set(x));
        part
    }

    #[inline]
    fn set(&mut self, x: usize) {
        if self.0.len() <= x / 8 {
            self.0.resize(x / 8 + 1, 0);
        }
        self.0[x / 8] |= 0x80 >> (x % 8);
    }
}

#[derive(Clone)]
pub(super) struct Row {
    /// The start of the line, which is all that a message needs.
    pub(super) line: Line,
    pub(super) kind: Kind,
    pub(super) width: usize,
    pub(super) marks: Marks,
    pub(super) lit: Bits,
    pub(super) rings: Bits,
    /// The number of its fields and the lit ones, if each is lit or empty.
    pub(super) fields: Option<(usize, Bits)>,
    strays: usize,
    /// The length of the run of lamps with which a line of other things starts.
    leading_lamps: usize,
}

fn is_separator(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '[' | ']'
    )
}

impl Row {
    const KEPT_TEXT: usize = 256;

    pub(super) fn of(line: &Line) -> Self {
        let text = line.before_slashes();
        let text = &*with_plain_digits(text);
        let mut row = Self {
            line: Line {
                number: line.number,
                text: text[..text.floor_char_boundary(Self::KEPT_TEXT)].to_owned(),
            },
            kind: Kind::Other,
            width: 0,
            marks: Marks::default(),
            lit: Bits::default(),
            rings: Bits::default(),
            fields: None,
            strays: 0,
            leading_lamps: 0,
        };
        for symbol in text.chars().filter(|&symbol| !is_separator(symbol)) {
            row.add(Marks::of(symbol));
        }
        if row.strays == 0 && !row.marks.meets(Marks::DARK.with(Marks::RING)) {
            row.fields = fields(text);
        }
        row.kind = row.classify(text);
        row
    }

    /// The rows of a board that stands on one line, as `101/010/111` and `1 0 1; 0 1 0` do.
    pub(super) fn all_on(line: &Line) -> Option<Vec<Self>> {
        let text = line.before_slashes();
        memchr::memchr2(b'/', b';', text.as_bytes())?;
        let text = with_plain_digits(text);
        let parts = text.trim().trim_end_matches(';').split(['/', ';']);
        let row = |part| {
            Some(Self::of(&Line::new(line.number, part)))
                .filter(|row| row.width >= 2 && row.strays == 0)
        };
        let rows: Vec<Self> = parts.map(row).collect::<Option<_>>()?;
        // `10;11` is a size or a cell, and `10/10/11` may be a date.
        let is_numbers = rows
            .iter()
            .all(|row| row.width == 2 && row.line.text.trim().parse::<u8>().is_ok());
        (rows.len() >= 2 && !is_numbers).then_some(rows)
    }

    /// Cuts a board that was written as one row into rows of this width.
    pub(super) fn cut(&self, width: usize) -> Vec<Self> {
        let part = |start| Self {
            line: self.line.clone(),
            width,
            lit: self.lit.part(start, width),
            rings: self.rings.part(start, width),
            fields: None,
            ..*self
        };
        (0..self.width).step_by(width).map(part).collect()
    }

    /// The number of lamps in each of its groups. Groups are parted by more than lamps are.
    pub(super) fn groups(&self) -> Vec<usize> {
        let text = self.line.text.trim_matches(is_separator);
        let gaps = Vec::from_iter(text.split(|c| Marks::of(c).is_some()).map(str::len));
        // Otherwise the line is cut short, or has empty cells for its dark lamps.
        if self.width < 2 || gaps.len() != self.width + 1 {
            return vec![self.width];
        }
        let gaps = &gaps[1..self.width];
        let least = gaps.iter().min();
        let groups = gaps.split(|gap| Some(gap) > least);
        groups.map(|gaps| gaps.len() + 1).collect()
    }

    /// The number of lamps in each of its groups, if they are alike and there are several.
    pub(super) fn group_width(&self) -> Option<usize> {
        let groups = self.groups();
        let are_alike = groups.len() > 1 && groups.iter().all(|&width| width == groups[0]);
        are_alike.then_some(groups[0])
    }

    /// Whether it is a table's row with an empty cell between two lamps.
    pub(super) fn skips_cell(&self) -> bool {
        let text = self.line.text.trim_matches(is_separator);
        [",,", ";;", "\t\t"].iter().any(|gap| text.contains(gap))
    }

    pub(super) fn is_in_digits(&self) -> bool {
        self.line.text.contains(['0', '1'])
    }

    /// Where its symbols stand in its line.
    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        let symbols = self.line.text.chars().enumerate();
        symbols
            .filter(|&(_, symbol)| Marks::of(symbol).is_some())
            .map(|(place, _)| place)
    }

    fn classify(&self, text: &str) -> Kind {
        if self.strays > 0 {
            let is_frame = text
                .chars()
                .all(|c| is_separator(c) || "+-=~:`".contains(c));
            return if is_frame || is_prose(text) && self.leading_lamps < 3 {
                Kind::Other
            } else {
                Kind::Stray
            };
        }
        if self.width == 0 && self.fields.is_some() {
            Kind::Empty
        } else if self.width == 0 {
            Kind::Other
        } else if text.trim() == "#1" {
            Kind::Stray
        } else if Marks::FILLERS.contains(&self.marks) && !self.has_empty_cells() {
            Kind::Filler
        } else {
            Kind::Lamps
        }
    }

    #[inline]
    fn add(&mut self, mark: Option<Marks>) {
        match mark {
            Some(mark) if mark.meets(Marks::LIT) => self.lit.set(self.width),
            Some(Marks::RING) => self.rings.set(self.width),
            Some(_) => {}
            None => {
                if self.strays == 0 && self.marks.0.count_ones() == 2 {
                    self.leading_lamps = self.width;
                }
                self.strays += 1;
            }
        }
        self.marks = self.marks.with(mark.unwrap_or_default());
        self.width += 1;
    }

    /// Whether it has empty fields other than the one after a last separator.
    pub(super) fn has_empty_cells(&self) -> bool {
        self.fields.as_ref().is_some_and(|&(count, _)| {
            let ends_with_separator = self
                .line
                .text
                .trim_end_matches(' ')
                .ends_with([',', ';', '\t']);
            count >= 3 && count > self.width + usize::from(ends_with_separator)
        })
    }

    /// Whether it could be the first row of a picture.
    pub(super) fn may_be_lamps(&self) -> bool {
        matches!(self.kind, Kind::Filler | Kind::Stray) || self.has_empty_cells()
    }

    /// Whether a stray row beside rows of this width is one of them.
    pub(super) fn is_damaged_row_of(&self, width: usize) -> bool {
        self.width == width
            || self.leading_lamps == width
            || self.width > 2 && 2 * self.strays < self.width && self.width.abs_diff(width) <= 2
    }

    /// Makes the problem for a row that cannot be read. It points at the first symbol that is no
    /// lamp, or else at the first `O`.
    pub(super) fn refusal(&self) -> Box<Problem> {
        let symbols = || self.line.text.split_inclusive(|_| true);
        let stray =
            symbols().find(|s| s.starts_with(|c| !is_separator(c) && Marks::of(c).is_none()));
        let symbol = stray.or_else(|| symbols().find(|symbol| symbol.eq_ignore_ascii_case("o")));
        let found = symbol.map_or_else(|| "…".to_owned(), quoted);
        let cause = match self.kind {
            Kind::Stray => Cause::LampSymbol { found },
            _ => Cause::UnclearLamp { found },
        };
        self.line
            .problem_at(symbol.unwrap_or(&self.line.text), cause)
    }
}

/// Writes `0` and `1` for lamps such as `1.0`, NumPy's `1.` and `True`.
fn with_plain_digits(text: &str) -> Cow<'_, str> {
    let lamp = |word: &str| match word
        .get(..word.len().min(32))?
        .to_ascii_lowercase()
        .as_str()
    {
        "true" | "1." => Some("1"),
        "false" | "0." => Some("0"),
        other => ["0", "1"]
            .get(usize::try_from(fraction(other)?).ok()?)
            .copied(),
    };
    // Between semicolons or tabs, a comma may be a decimal one.
    let has_decimal_commas = text.contains(",0") && text.contains([';', '\t']);
    let ends_word = |c: char| is_separator(c) && !(c == ',' && has_decimal_commas);
    let mut plain = String::new();
    for piece in text.split_inclusive(ends_word) {
        let word = piece.strip_suffix(ends_word).unwrap_or(piece);
        let digit = if word.len() > 1 {
            lamp(word)
        } else {
            Some(word)
        };
        let Some(digit) = digit else {
            return text.into();
        };
        plain.extend([digit, &piece[word.len()..]]);
    }
    plain.into()
}

fn fields(text: &str) -> Option<(usize, Bits)> {
    let barred = text
        .trim()
        .strip_prefix('|')
        .and_then(|inner| inner.strip_suffix('|'));
    let text = barred.unwrap_or(text);
    let separator = ['\t', ';', ',', '|']
        .into_iter()
        .find(|&c| text.contains(c))?;
    let mut lit = Bits::default();
    let mut count = 0;
    for field in text.split(separator) {
        match field.trim_matches([' ', '"']).len() {
            0 => {}
            1 => lit.set(count),
            _ => return None,
        }
        count += 1;
    }
    Some((count, lit))
}

/// Whether the line has a word of different letters, or is a comment.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.strip_prefix('#').unwrap_or(word);
        let word = word.strip_suffix(['.', ':', '!', '?']).unwrap_or(word);
        let mut letters = word.chars().filter(|&c| Marks::of(c).is_none());
        word.chars().all(char::is_alphabetic)
            && word.chars().min() != word.chars().max()
            && letters.next().is_some()
    };
    let mut words = text.split(is_separator);
    let is_comment = text.starts_with("# ") && words.clone().any(|word| word.len() > 1);
    is_comment || words.any(is_word)
}
