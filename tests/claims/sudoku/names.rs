//! Reads the name of a cell, digit, unit or number from the start of a text in small letters.

use super::puzzle::{Kind, Puzzle, SYMBOLS};

/// What was read, and the text after it.
pub(super) type Read<'a, T> = Option<(T, &'a str)>;

/// Stands for a word such as "all", which counts more than two.
pub(super) const MANY: usize = 0;

const ORDINALS: [&str; 2] = [
    "first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth,eleventh,twelfth,\
     thirteenth,fourteenth,fifteenth,sixteenth",
    "birinci,ikinci,üçüncü,dördüncü,beşinci,altıncı,yedinci,sekizinci,dokuzuncu,onuncu,\
     on birinci,on ikinci,on üçüncü,on dördüncü,on beşinci,on altıncı",
];
const BOX_PLACES: [&str; 2] = [
    "top left,top middle,top right,middle left,middle,middle right,bottom left,bottom middle,\
     bottom right",
    "sol üst,üst orta,sağ üst,sol orta,ortadaki,sağ orta,sol alt,alt orta,sağ alt",
];
const COUNTS: [(&str, usize); 5] = [
    ("one,bir", 1),
    ("two,both,iki,ikisi de,ikisini,ikisine de", 2),
    ("three,all three,üç,üçü de", 3),
    ("four,all four,dört", 4),
    ("they all,them all,hepsi,hepsini,her birine", MANY),
];
/// In Turkish a region is called what a box is.
pub(super) const KINDS: [(&str, &[Kind]); 7] = [
    ("row,satır", &[Kind::Row]),
    ("column,sütun", &[Kind::Column]),
    ("box", &[Kind::Box]),
    ("region", &[Kind::Region]),
    ("bölge", &[Kind::Box, Kind::Region]),
    ("diagonal,köşegen", &[Kind::Diagonal]),
    ("cage,kafes", &[Kind::Cage]),
];

pub(super) fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| text.strip_prefix(word))
}

/// The text after the rest of a word, which in Turkish is its case ending.
fn after_ending(text: &str) -> &str {
    text.trim_start_matches(char::is_alphabetic)
}

/// A cell or a digit takes its ending after an apostrophe.
pub(super) fn after_apostrophe(text: &str) -> &str {
    text.strip_prefix('\'').map_or(text, after_ending)
}

/// The longest of the phrases that starts the text, by its place in the list.
fn phrase<'a>(text: &'a str, phrases: &str) -> Read<'a, usize> {
    let found = phrases.split(',').enumerate();
    found
        .filter_map(|(at, phrase)| Some((at, text.strip_prefix(phrase)?)))
        .min_by_key(|(_, rest)| rest.len())
}

/// One item, or several with commas between them and one of the `joins` before the last.
pub(super) fn list<'a, T>(
    text: &'a str,
    joins: &[&str],
    item: impl Fn(&'a str) -> Read<'a, T>,
) -> Read<'a, Vec<T>> {
    let (first, after_first) = item(text)?;
    let (mut items, mut rest) = (vec![first], after_first);
    while let Some((next, later)) = rest.strip_prefix(", ").and_then(&item) {
        items.push(next);
        rest = later;
    }
    let Some((last, rest)) = after(rest, joins).and_then(&item) else {
        items.truncate(1);
        return Some((items, after_first));
    };
    items.push(last);
    Some((items, rest))
}

/// Items with the same sign between each two.
pub(super) fn series<'a, T>(
    text: &'a str,
    sign: &str,
    item: impl Fn(&'a str) -> Read<'a, T>,
) -> Read<'a, Vec<T>> {
    let (first, mut rest) = item(text)?;
    let mut items = vec![first];
    while let Some((next, later)) = rest.strip_prefix(sign).and_then(&item) {
        items.push(next);
        rest = later;
    }
    Some((items, rest))
}

pub(super) const AND: &[&str] = &[" and ", " ve "];
pub(super) const OR: &[&str] = &[" or ", " ya da "];

pub(super) fn number(text: &str) -> Read<'_, usize> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

pub(super) fn count(text: &str) -> Read<'_, usize> {
    let words = COUNTS.iter();
    let found = words.filter_map(|&(words, count)| Some((count, phrase(text, words)?.1)));
    number(text).or_else(|| found.min_by_key(|(_, rest)| rest.len()))
}

/// A place in `KINDS`.
pub(super) fn kind(text: &str) -> Read<'_, usize> {
    let mut kinds = KINDS.iter().enumerate();
    kinds.find_map(|(at, (words, _))| Some((at, after_ending(phrase(text, words)?.1))))
}

/// The remainder of such a digit when it is halved.
pub(super) fn parity(text: &str) -> Read<'_, usize> {
    phrase(text, "even,odd").or_else(|| phrase(text, "çift,tek"))
}

fn letter(text: &str) -> Read<'_, usize> {
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((usize::from(letter - b'a') + 1, &text[1..]))
}

fn ordinal(text: &str) -> Read<'_, usize> {
    let (at, rest) = ORDINALS.iter().find_map(|words| phrase(text, words))?;
    Some((at + 1, rest))
}

/// A name of something that this puzzle lacks is not read.
impl Puzzle {
    pub(super) fn read_digit<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let digit = SYMBOLS.find(text.chars().next()?.to_ascii_uppercase())?;
        let exists = (1..=self.side).contains(&digit);
        exists.then(|| (digit, &text[1..]))
    }

    pub(super) fn read_cell<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let (row, column, rest) = if let Some(rest) = text.strip_prefix('r') {
            let (row, rest) = number(rest)?;
            let (column, rest) = number(rest.strip_prefix('c')?)?;
            (row, column, rest)
        } else {
            let (column, rest) = letter(text)?;
            let (row, rest) = number(rest)?;
            (row, column, rest)
        };
        Some((self.cell_at(row, column)?, rest))
    }

    pub(super) fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        let lines = 1..=self.side;
        let exists = lines.contains(&row) && lines.contains(&column);
        exists.then(|| (row - 1) * self.side + column - 1)
    }

    /// Several parallel lines, or a list of units.
    pub(super) fn read_units<'a>(&self, text: &'a str) -> Read<'a, Vec<usize>> {
        let lines = self.numbered_units(text);
        let lines = lines.filter(|(lines, _)| lines.len() > 1);
        lines.or_else(|| list(text, AND, |text| self.read_unit(text)))
    }

    /// As in "rows 1 and 2 and in column 3", or "birinci satırda ve c sütununda".
    pub(super) fn read_places<'a>(&self, text: &'a str) -> Read<'a, Vec<usize>> {
        let group = |text: &'a str| {
            let text = text.strip_prefix("in ").unwrap_or(text);
            let one = || self.read_unit(text).map(|(unit, rest)| (vec![unit], rest));
            self.numbered_units(text).or_else(one)
        };
        list(text, AND, group).map(|(groups, rest)| (groups.concat(), rest))
    }

    pub(super) fn read_unit<'a>(&self, text: &'a str) -> Read<'a, usize> {
        // A region's name may start with that of a row.
        if let Some(region) = self.region(text.strip_prefix("the ").unwrap_or(text)) {
            return Some(region);
        }
        if let Some((units, rest)) = self.numbered_units(text) {
            return (units.len() == 1).then(|| (units[0], rest));
        }
        let text = text.strip_prefix("the ").unwrap_or(text);
        self.diagonal(text)
            .or_else(|| self.ordinal_unit(text))
            .or_else(|| self.placed_box(text))
    }

    /// As in "row 2", "columns b and d", "ikinci ve yedinci satırlar" or "b sütunu".
    fn numbered_units<'a>(&self, text: &'a str) -> Read<'a, Vec<usize>> {
        let english = || {
            let (at, rest) = kind(text)?;
            let name = |text| number(text).or_else(|| letter(text));
            let (numbers, rest) = if text[..text.len() - rest.len()].ends_with('s') {
                list(rest.strip_prefix(' ')?, AND, name)?
            } else {
                name(rest.strip_prefix(' ')?).map(|(one, rest)| (vec![one], rest))?
            };
            Some((at, numbers, rest))
        };
        let turkish = || {
            let (numbers, rest) = list(text, AND, |text| ordinal(text).or_else(|| letter(text)))?;
            let (at, rest) = kind(rest.strip_prefix(' ')?)?;
            Some((at, numbers, rest))
        };
        let (at, numbers, rest) = english().or_else(turkish)?;
        let unit = |&number: &usize| self.numbered(KINDS[at].1[0], number);
        Some((numbers.iter().map(unit).collect::<Option<_>>()?, rest))
    }

    fn ordinal_unit<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let (number, rest) = ordinal(text)?;
        let (at, rest) = kind(rest.strip_prefix(' ')?)?;
        Some((self.numbered(KINDS[at].1[0], number)?, rest))
    }

    /// A box is at the top if it touches the top edge, and in the middle if it touches neither.
    fn placed_box<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let (place, rest) = BOX_PLACES.iter().find_map(|words| phrase(text, words))?;
        let rest = after_ending(after(rest, &[" box", " bölge"])?);
        let side = self.side;
        let third = |first, last| usize::from(first > 0) + usize::from(last == side - 1);
        let unit = self.units.iter().position(|(kind, cells)| {
            let [first, last] = [cells[0], cells[side - 1]];
            let its = 3 * third(first / side, last / side) + third(first % side, last % side);
            *kind == Kind::Box && its == place
        });
        Some((unit?, rest))
    }

    fn diagonal<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let english = "diagonal from the top left,diagonal from the bottom left";
        let turkish = "sol üstten inen köşegen,sol alttan çıkan köşegen";
        let (at, rest) = phrase(text, english).or_else(|| phrase(text, turkish))?;
        Some((self.numbered(Kind::Diagonal, at + 1)?, after_ending(rest)))
    }

    fn region<'a>(&self, text: &'a str) -> Read<'a, usize> {
        let crossing = |text| {
            let (row, rest) = self.ordinal_unit(text)?;
            let (column, rest) = self.read_unit(after(rest, &[" meets ", " ile "])?)?;
            let mut cells = self.unit(row).iter();
            Some((*cells.find(|cell| self.unit(column).contains(cell))?, rest))
        };
        let start = |text| self.read_cell(text).or_else(|| crossing(text));
        let english = ["region that starts at ", "region that starts where the "];
        let turkish = [
            " karesiyle başlayan bölge",
            " kesiştiği karede başlayan bölge",
        ];
        let (first, rest) = after(text, &english).and_then(start).or_else(|| {
            let (first, rest) = start(text)?;
            Some((first, after_ending(after(rest, &turkish)?)))
        })?;
        let mut units = self.units.iter();
        let unit = units.position(|(kind, cells)| *kind == Kind::Region && cells[0] == first);
        Some((unit?, rest))
    }
}
