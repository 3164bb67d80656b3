//! Takes the puzzles from a record, whatever format it came in.
//!
//! A record's puzzle is the field that is named so, or else what looks like one. Each other field is
//! joined with it or leaves a remark. A record that holds many puzzles passes its fields on to each.

use super::keys::Role;
use super::one_line::{self, is_rounded_number, is_small_puzzle, looks_like_puzzle};
use super::remarks::{self, Remarks};
use super::rules::{fpuzzles, record as rule_fields, regions};
use super::symbols::{is_blank, is_symbol};
use super::{Options, Parsed, PuzzleRecord, beside, items, solo, variant};
use crate::input::{Field, Header, Record, Tables, Value};
use crate::{Cause, Problem};
use hamle_sudoku::Grid;

/// Fewer numbered columns may be those of a grid. These many are the cells of a whole puzzle.
pub(super) const FEWEST_CELL_COLUMNS: usize = 36;

pub(super) const TABLES: Tables = Tables {
    is_table,
    names_puzzle: |name| matches!(Role::of(name), Role::Puzzle(_)),
};

/// Whether each row holds a puzzle. Other headers only label the columns of a grid.
fn is_table(header: &Header, first_row: &Record) -> bool {
    let names = || header.names.iter();
    let has_cell_columns =
        names().filter(|name| name.stem().is_some()).count() >= FEWEST_CELL_COLUMNS;
    let has_grid = first_row
        .fields
        .iter()
        .any(|field| may_hold_grid(&field.value));
    let has_column = names().any(TABLES.names_puzzle)
        && first_row
            .fields
            .iter()
            .skip(1)
            .all(|field| !field.name.key.is_empty());
    // The ids of Solo have letters and commas too.
    let is_game =
        || solo::read(&header.line, header.line.text.trim(), &Options::default()).is_some();
    header.separator != b' ' && (has_cell_columns || has_grid || has_column) && !is_game()
}

/// The record's rows, if it is a data frame with a column of whole puzzles.
pub(super) fn frame_rows(record: &Record, options: &Options) -> Option<Vec<Record>> {
    let rows = record.frame_rows()?;
    let is_puzzle = |field: &Field| {
        let part = Part::of(field, options);
        // A row of a 16×16 is as long as a 4×4.
        let is_whole = |puzzle: &PuzzleRecord| puzzle.givens().digits().len() != rows.len();
        part.role.names_puzzle() && part.grids.iter().flatten().any(is_whole)
    };
    rows[0].fields.iter().any(is_puzzle).then_some(rows)
}

/// Whether the value has enough of a grid's symbols to be worth reading as one.
pub(super) fn may_hold_grid(value: &Value) -> bool {
    let Some(text) = value.text() else {
        let texts = value.texts();
        return texts.len() >= 4 || texts.iter().any(|text| text.len() >= 16);
    };
    if one_line::is_clean(text) {
        return true;
    }
    if text.len() < one_line::SHORTEST_PUZZLE {
        return is_small_puzzle(text) || is_rounded_number(text) || text.lines().count() == 4;
    }
    let symbols = text
        .chars()
        .filter(|&c| is_symbol(c) || " ,|\n".contains(c));
    let is_spaced = text.contains([' ', ',', '\n']) && 4 * symbols.count() >= 3 * text.len();
    is_spaced || one_line::words(text).any(|word| looks_like_puzzle(word, "") || word.len() > 100)
}

/// A field, with whatever grids were found in it.
struct Part<'a> {
    field: &'a Field,
    role: Role,
    grids: Vec<Parsed>,
}

/// Why a field is taken for its record's puzzle, the best reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    NamedGrid,
    /// It is named so, and is empty or cut short.
    NamedAndDamaged,
    LooksLikePuzzle,
    LooksLikeGrid,
    /// It is named so, but holds something like a title.
    OnlyNamed,
}

impl<'a> Part<'a> {
    fn of(field: &'a Field, options: &Options) -> Self {
        let Field { name, value } = field;
        let role = if options.with_answers {
            Role::when_judging(field)
        } else {
            Role::of(name)
        };
        let is_puzzle = matches!(role, Role::Puzzle(_));
        // Under such a name may also stand a count, a yes or a sentence.
        let is_judged = options.with_answers
            && role.is_answer()
            && value
                .text()
                .is_some_and(|text| text.len() > 8 && !text.contains(' '));
        let may_be_grid = (role.may_be_puzzle() || role.is_answer())
            && may_hold_grid(value)
            && (role == Role::Attempt || !name.is_bookkeeping());
        let is_unplayed = role == Role::Progress
            && value
                .text()
                .is_some_and(|text| text.len() == 16 && text.chars().all(is_blank));
        let mut grids = Vec::new();
        if is_puzzle || is_judged || may_be_grid || is_unplayed {
            grids = items::puzzles_in(value, role != Role::Unknown, options);
        }
        Self { field, role, grids }
    }

    fn claim(&self) -> Option<Claim> {
        if self.grids.is_empty() || !self.role.may_be_puzzle() {
            return None;
        }
        let value = &self.field.value;
        let is_grid = self.grids.iter().any(Result::is_ok)
            || value.texts().len() >= 16
            || value.text().is_some() && may_hold_grid(value);
        let is_cut = |text: &str| text.len() > 4 && text.chars().all(is_symbol);
        Some(match self.role {
            Role::Start | Role::Puzzle(_) if is_grid => Claim::NamedGrid,
            Role::Puzzle(_) if value.text().is_some_and(is_cut) || value.is_empty() => {
                Claim::NamedAndDamaged
            }
            _ if self.has_unsolved() => Claim::LooksLikePuzzle,
            _ if is_grid => Claim::LooksLikeGrid,
            Role::Puzzle(_) => Claim::OnlyNamed,
            _ => return None,
        })
    }

    /// Whether it holds what could be a puzzle, unlike a solution, a mask or a map.
    fn has_unsolved(&self) -> bool {
        let mut grids = self.grids.iter().flatten().map(PuzzleRecord::givens);
        grids.any(|grid| grid.digits().contains(&0) && !grid.has_repeats())
    }

    /// Whether it holds puzzles of its own, and nothing about those of the main field.
    fn stands_alone(&self, main: Role) -> bool {
        let is_collection = self.grids.len() > 1 || self.field.value.fields().is_some();
        self.role <= Role::Unknown && self.has_unsolved() && (is_collection || !main.names_puzzle())
    }

    /// The field's name may say what its puzzles are, as `killer` does.
    fn into_puzzles(self) -> impl Iterator<Item = Parsed> {
        let remarks = variant::by_key(&self.field.name)
            .map(Remarks::declaring)
            .unwrap_or_default();
        self.grids
            .into_iter()
            .map(move |puzzle| Ok(puzzle?.remarked(&remarks)))
    }
}

/// The puzzles of a record. There are none if nothing in it is meant as one, and a row has at most one.
pub(super) fn read(record: &Record, options: &Options) -> Vec<Parsed> {
    let mut puzzles = match fpuzzles::read(record) {
        Some(puzzle) => vec![puzzle],
        None => read_fields(record, options),
    };
    if record.row.is_some() && puzzles.len() > 1 {
        puzzles.truncate(1);
        if let Ok(first) = &mut puzzles[0] {
            first.warn(Problem::on_line(record.line, Cause::SeveralPuzzles));
        }
    }
    match &mut puzzles[..] {
        [Ok(puzzle)] => {
            puzzle.line = record.line;
            if options.with_ids && puzzle.id().is_none() {
                puzzle.set_id(record.id());
            }
        }
        [Err(problem)] => *problem = record.place(problem.clone()),
        _ => {}
    }
    puzzles
}

fn read_fields(record: &Record, options: &Options) -> Vec<Parsed> {
    let mut parts: Vec<Part<'_>> = record
        .fields
        .iter()
        .map(|field| Part::of(field, options))
        .collect();
    let (main_role, mut puzzles) = match (options.pick, &record.row) {
        (Some(wanted), Some(_)) => (
            Role::Start,
            vec![take_picked(&mut parts, wanted, record.line)],
        ),
        _ => take_main(&mut parts).unwrap_or_else(|| {
            (
                Role::Start,
                Vec::from_iter(rule_fields::without_givens(record).map(Ok)),
            )
        }),
    };
    for part in parts.extract_if(.., |part| part.stands_alone(main_role)) {
        puzzles.extend(part.into_puzzles());
    }
    // An answer is judged before a solution, so it must be joined first.
    parts.sort_by_key(|part| part.role);
    let is_only = puzzles.len() == 1;
    if puzzles.len() > 1 {
        judge_once(&mut parts, &mut puzzles);
    }
    let with_parts = |puzzle: Parsed| {
        parts
            .iter()
            .try_fold(puzzle?, |puzzle, part| match &part.grids[..] {
                _ if part.role.may_be_puzzle()
                    && beside::is_mask(&part.field.value, puzzle.givens()) =>
                {
                    Ok(puzzle)
                }
                [other] if is_only => with_grid(puzzle, other, part, record, options),
                _ => with_field(puzzle, part, record, options),
            })
    };
    puzzles.into_iter().map(with_parts).collect()
}

/// Beside many puzzles, only the few fields that may hold rules are read for each. The rest leave
/// the same remarks on all, so that the work does not grow as puzzles times fields.
fn judge_once(parts: &mut Vec<Part<'_>>, puzzles: &mut [Parsed]) {
    const MOST_RULES: usize = 8;
    let first = puzzles.iter().flatten().next();
    let cells = first.map_or(81, |puzzle| puzzle.givens().digits().len());
    let mut rules = 0;
    let is_remark = |part: &mut Part<'_>| {
        let is_rule = part.role == Role::Rule || part.field.name.has_word_in("box block");
        rules += usize::from(is_rule);
        !is_rule || rules > MOST_RULES
    };
    let judged = parts
        .extract_if(.., is_remark)
        .map(|part| remarks::of_field(part.field, cells));
    let remarks: Remarks = judged.collect();
    puzzles
        .iter_mut()
        .flatten()
        .for_each(|puzzle| puzzle.remark(&remarks));
}

fn take_main(parts: &mut Vec<Part<'_>>) -> Option<(Role, Vec<Parsed>)> {
    let claims = parts
        .iter()
        .enumerate()
        .filter_map(|(at, part)| Some((part.claim()?, part.role, at)));
    let (_, role, at) = claims.min()?;
    Some((role, parts.remove(at).into_puzzles().collect()))
}

/// Takes one of a row's grids, and leaves out the others.
fn take_picked(parts: &mut Vec<Part<'_>>, wanted: usize, line: u64) -> Parsed {
    let is_grid = |part: &mut Part<'_>| !part.grids.is_empty() && may_hold_grid(&part.field.value);
    let grids: Vec<Part<'_>> = parts.extract_if(.., is_grid).collect();
    let picked = grids
        .into_iter()
        .nth(wanted.wrapping_sub(1))
        .and_then(|part| part.into_puzzles().next());
    picked.unwrap_or_else(|| Err(Problem::on_line(line, Cause::NoSuchField { wanted })))
}

fn with_grid(
    puzzle: PuzzleRecord,
    other: &Parsed,
    part: &Part<'_>,
    record: &Record,
    options: &Options,
) -> Parsed {
    match other {
        Ok(other) => beside::join(puzzle, other, (part.role, &part.field.label()), options),
        Err(problem) if options.with_answers && part.role.is_answer() => Err(problem.clone()),
        Err(_) => with_field(puzzle, part, record, options),
    }
}

fn with_field(puzzle: PuzzleRecord, part: &Part<'_>, record: &Record, options: &Options) -> Parsed {
    let Part { field, role, .. } = *part;
    let size = puzzle.givens().size();
    let text = field.value.text();
    if let Some(read) = rule_fields::read(&puzzle, field, record) {
        return read.map_err(|cause| Problem::on_line(record.line, cause));
    }
    let map = text.filter(|text| role == Role::Unknown && text.len() == size.cell_count());
    if let Some(labels) = map.and_then(regions::in_word) {
        return beside::join_map(puzzle, &labels, &field.label());
    }
    let is_unanswered =
        role == Role::Attempt || role.is_answer() && record.row.is_some() && text == Some("");
    if is_unanswered && options.with_answers && puzzle.answer().is_none() {
        return Ok(puzzle.answered(Grid::empty(size)));
    }
    Ok(puzzle.remarked(&remarks::of_field(field, size.cell_count())))
}
