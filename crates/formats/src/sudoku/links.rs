//! Links to puzzles. Most hold the puzzle in a parameter, so that they are records like any other.

use super::remarks::{self, Remarks};
use super::rules::fpuzzles;
use super::{Options, Parsed, PuzzleRecord, object, one_line, solo, variant};
use crate::input::{Field, Link, Record, Value};
use crate::text::{Line, fold};
use crate::{Cause, VariantName};
use hamle_sudoku::{Grid, Size, Variant};

/// A shorter part of a link is no puzzle.
const SHORTEST_DATA: usize = 16;

/// The puzzles in `text`, which is a link in this line. There are none if it holds no data.
pub(super) fn read(line: &Line, text: &str, options: &Options) -> Vec<Parsed> {
    let link = Link::of(text);
    let (before, rest) = line.text.split_at(line.span_of(text).start);
    // A query string turns each plus into a space, so a packed board may go on past the link.
    let coded = fpuzzles::read_packed(line, rest)
        .or_else(|| solo::read(line, text.split_once("solo.html#")?.1, options))
        .or_else(|| of_sudokupad(line, &link, text));
    let mut puzzles = match coded {
        Some(puzzle) => vec![puzzle],
        None => read_parts(line, text, &link, options),
    };
    let remarks = remarks::of_text(before, before, line.number);
    puzzles
        .iter_mut()
        .flatten()
        .for_each(|puzzle| puzzle.remark(&remarks));
    puzzles
}

fn read_parts(line: &Line, text: &str, link: &Link, options: &Options) -> Vec<Parsed> {
    let mut remarks = remarks_on_address(link);
    let field = |name: &str, text: &str| Field::new(name, Value::of_text(line.number, text));
    let segments = link
        .path
        .split('/')
        .filter(|segment| segment.len() >= SHORTEST_DATA);
    let mut fields: Vec<Field> = segments.map(|segment| field("source", segment)).collect();
    for (name, value) in &link.parameters {
        let parameter = field(name, value);
        // Unlike a column, a parameter is left over even if it holds a plain number.
        let is_known = parameter.name.is_ordinary()
            || variant::by_key(&parameter.name).is_some()
            || parameter.name.has_word_in("type variant size");
        if value.len() < SHORTEST_DATA && !is_known && !parameter.telling_parts().is_empty() {
            remarks.add(&Remarks::left_over(&parameter.label(), line.number));
        }
        fields.push(parameter);
    }
    let record = Record {
        line: line.number,
        fields,
        row: None,
    };
    let mut puzzles = object::read(&record, options);
    if puzzles.is_empty() && holds_data(link) {
        puzzles.push(Err(line.problem_at(text, Cause::NoPuzzleInLink)));
    }
    // The sites of other variants put their own data where a puzzle would be.
    let remarked = |puzzle: Parsed| match (puzzle, remarks.declared.first()) {
        (Err(_), Some(&variant)) if variant != VariantName::Known(Variant::Jigsaw) => {
            Err(line.problem_at(text, Cause::Variant { variant }))
        }
        (puzzle, _) => Ok(puzzle?.remarked(&remarks)),
    };
    puzzles.into_iter().map(remarked).collect()
}

/// The variants that the address names, as `killersudoku.htm` does.
fn remarks_on_address(link: &Link) -> Remarks {
    const NAMES: [&str; 8] = [
        "killer", "jigsaw", "sudokux", "xsudoku", "diagonal", "windoku", "kenken", "kendoku",
    ];
    // A puzzle's own symbols name nothing.
    let segments = link.path.split('/').filter(|segment| segment.len() < 36);
    let path = fold(&Vec::from_iter(segments).join("/")).replace(['-', '_'], "");
    let within = NAMES.into_iter().filter(|name| path.contains(name));
    let pages = path
        .split(['/', '.'])
        .map(|page| page.trim_end_matches("sudoku"));
    let named = within.chain(pages).filter_map(variant::by_word);
    let remarks = named.map(|variant| match variant {
        variant::DIAGONAL => Remarks::diagonal(),
        other => Remarks::declaring(other),
    });
    remarks.collect()
}

/// Whether a part of the link is long enough to be a puzzle in some code, unlike an article's name.
fn holds_data(link: &Link) -> bool {
    let is_data = |part: &str| {
        let digits = part.bytes().filter(u8::is_ascii_digit).count();
        let is_code = part.len() >= 24 && 6 * digits >= part.len() && part.matches('-').count() < 2;
        is_code || one_line::fragment(part).is_some()
    };
    let values = link.parameters.iter().map(|(_, value)| value);
    values
        .chain([&link.path])
        .flat_map(|text| text.split('/'))
        .any(is_data)
}

fn of_sudokupad(line: &Line, link: &Link, text: &str) -> Option<Parsed> {
    const SITES: [&str; 4] = [
        "f-puzzles.com",
        "sudokupad.",
        "crackingthecryptic.com",
        "cracking-the-cryptic.web.app",
    ];
    if !SITES.iter().any(|site| link.host.contains(site)) {
        return None;
    }
    let parameter = link.parameters.iter().find(|(name, _)| name == "puzzleid");
    let id = parameter.map_or(link.path.trim_start_matches("sudoku/"), |(_, id)| id);
    let cause = match id.strip_prefix("scf").filter(|code| code.len() >= 14) {
        Some(code) => return Some(of_compact_code(line, code, text)),
        None if text.len() > 150 => Cause::BrokenFpuzzles,
        None => Cause::ShortLink,
    };
    Some(Err(line.problem_at(text, cause)))
}

/// SudokuPad's `scf`. Each symbol is a number in base 62, whose ones are a cell and whose tens count
/// the blanks after it. Letters for the rules and the title follow, perhaps after a `*`.
fn of_compact_code(line: &Line, code: &str, link: &str) -> Parsed {
    const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let expected = Size::Nine.cell_count();
    let mut digits = Vec::new();
    let mut rest = code;
    while digits.len() < expected
        && let Some(value) = rest.chars().next().and_then(|symbol| SYMBOLS.find(symbol))
    {
        digits.push((value % 10) as u8);
        digits.resize(digits.len() + value / 10, 0);
        rest = &rest[1..];
    }
    // The last run of blanks may go past the grid's end, or be left out before a `*`.
    if digits.len() > expected || rest.starts_with('*') {
        digits.resize(expected, 0);
    }
    let found = digits.len();
    let givens = Grid::from_digits(&digits)
        .ok()
        .filter(|_| found == expected);
    let givens =
        givens.ok_or_else(|| line.problem_at(link, Cause::CellCount { found, expected }))?;
    let mut puzzle = PuzzleRecord::new(line.number, givens);
    for part in rest.replace("**", " ").split('*') {
        let (flags, remark) = part.split_at(part.find(['a', 't']).unwrap_or(part.len()));
        for flag in flags.chars() {
            puzzle = puzzle.remarked(&match (flag, variant::by_word("windoku")) {
                ('x', _) => Remarks::diagonal(),
                ('w', Some(windoku)) => Remarks::declaring(windoku),
                _ => Remarks::left_over(part, line.number),
            });
        }
        if let Some(title) = remark.strip_prefix('t') {
            puzzle = puzzle.remarked(&remarks::of_text(title, title, line.number));
        }
    }
    Ok(puzzle)
}
