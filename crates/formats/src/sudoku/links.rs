//! Links to puzzles. Most hold the puzzle in a parameter, so that they are records like any other.

use super::remarks::{self, Remarks};
use super::rules::fpuzzles;
use super::{Options, Parsed, PuzzleRecord, one_line, solo, variant};
use crate::Cause;
use crate::input::{Field, Link, Record, Shape, Value};
use crate::text::{Line, fold};
use hamle_sudoku::{Grid, Size};

pub(super) enum Found {
    Puzzle(Parsed),
    Fields(Record),
}

/// Reads `text`, which is a link in this line.
pub(super) fn read(line: &Line, text: &str, options: &Options) -> Found {
    let link = Link::of(text);
    // A query string turns each plus into a space, so a packed board may go on past the link.
    let rest = &line.text[line.span_of(text).start..];
    let before = &line.text[..line.span_of(text).start];
    let coded = fpuzzles::read_packed(line, rest)
        .or_else(|| solo::read(line, text.split_once("solo.html#")?.1, options))
        .or_else(|| of_sudokupad(line, &link, text));
    if let Some(puzzle) = coded {
        let remarks = remarks::of_text(before, before, line.number);
        return Found::Puzzle(puzzle.map(|puzzle| puzzle.remarked(&remarks)));
    }
    let field = |name: &str, text: &str| Field::new(name, Value::of_text(line.number, text));
    let mut fields = vec![field("note", &line.text.replace(text, ""))];
    fields.extend(variants_in(&link).map(|name| field("type", name)));
    let segments = link.path.split('/');
    fields.extend(
        segments
            .filter(|segment| segment.len() >= 16)
            .map(|segment| field("source", segment)),
    );
    for (name, text) in &link.parameters {
        let mut parameter = field(name, text);
        let is_data = text.len() >= 16;
        // A short value is as likely a rule as a setting, so it is left over as a list would be.
        if !is_data
            && !parameter.name.is_ordinary()
            && !parameter
                .name
                .has_word_in("type kind mode variant rules size")
        {
            let value = parameter.value.clone();
            if value.switch() != Some(false) && variant::by_key(&parameter.name).is_none() {
                parameter.value.shape = Shape::List(vec![value]);
            }
        }
        fields.push(parameter);
    }
    let record = Record {
        line: line.number,
        fields,
        row: None,
    };
    // The sites of other variants put their own data where a puzzle would be.
    let is_other = |name: &&str| !matches!(*name, "diagonal" | "jigsaw");
    match variants_in(&link).find(is_other).and_then(variant::by_word) {
        Some(variant) if !options.classic => {
            Found::Puzzle(Err(line.problem_at(text, Cause::Variant { variant })))
        }
        _ => Found::Fields(record),
    }
}

/// The variants that the address names, as `killersudoku.htm` does.
fn variants_in(link: &Link) -> impl Iterator<Item = &'static str> {
    const NAMES: [(&str, &str); 9] = [
        ("killer", "killer"),
        ("jigsaw", "jigsaw"),
        ("sudokux", "diagonal"),
        ("xsudoku", "diagonal"),
        ("diagonal", "diagonal"),
        ("windoku", "hyper"),
        ("coloursudoku", "disjoint"),
        ("kenken", "kenken"),
        ("kendoku", "kenken"),
    ];
    // Only a link with a puzzle in it says anything about one, and its own symbols name nothing.
    let has_data =
        link.parameters.iter().any(|(_, value)| value.len() >= 16) || link.path.len() >= 81;
    let segments = link.path.split('/').filter(|segment| segment.len() < 36);
    let path = fold(&Vec::from_iter(segments).join("/")).replace(['-', '_'], "");
    let named = NAMES
        .into_iter()
        .filter(move |(word, _)| has_data && path.contains(word));
    named.map(|(_, name)| name)
}

/// Whether a part of the link is long enough to be a puzzle in some code, unlike an article's name.
pub(super) fn holds_data(link: &str) -> bool {
    let is_data = |part: &str| {
        let digits = part.bytes().filter(u8::is_ascii_digit).count();
        part.len() >= 24 && 6 * digits >= part.len() && part.matches('-').count() < 2
    };
    let after_host = link.splitn(4, '/').nth(3).unwrap_or_default();
    after_host.split(['/', '?', '&', '=', '#']).any(is_data) || one_line::fragment(link).is_some()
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
    if rest.starts_with('*') && digits.len() < expected {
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
