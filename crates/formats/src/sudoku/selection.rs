//! Which rows and columns of a block make its first grid.
//!
//! An empty row may be a row of blanks or just spacing, and a line such as `1 2 3 …` may be cells
//! or labels. So every reading is listed under which the rest of the block also comes out whole.

use super::row::{Row, Style, counts_up};
use super::symbols::Token;
use hamle_sudoku::Size;

/// What a row or column may be, besides part of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Nothing else.
    Solid,
    /// A title, before a grid.
    Title,
    /// Labels or a number, before or after a grid.
    Margin,
    /// Spacing or a rule, anywhere.
    Spacing,
}

pub(super) fn role(row: &Row, side: usize) -> Role {
    if row.filler().is_some() {
        Role::Spacing
    } else if row.is_lone_field() {
        Role::Title
    } else if counts_up(row.tokens()) || is_number_title(row, side) {
        Role::Margin
    } else {
        Role::Solid
    }
}

/// Whether the row is a number used as a title, such as `12`, `3.`, `** 5 **` or a year.
pub(super) fn is_number_title(row: &Row, side: usize) -> bool {
    // A row of a grid has none of the two shapes below, and this is quick to see.
    if row.style != Style::Plain || row.width() >= 6 && Size::with_side(row.width()).is_some() {
        return false;
    }
    let number = row.line.text.trim_matches([
        ' ', '\t', '.', ')', '(', '[', ']', '-', '*', '"', ',', ';', ':',
    ]);
    let is_short =
        row.width() < side.min(6) || row.width() == 4 && matches!(number.parse(), Ok(1950..2100));
    let is_adorned = || {
        Size::with_side(row.width()).is_none()
            && row.line.text.contains(&format!(" {number} "))
            && !row.line.text.contains('.')
    };
    number.len() <= 4 && number.parse::<u16>().is_ok() && (is_short || is_adorned())
}

/// The ways to take `side` items from the start of `roles`, leaving out only what may be left out.
/// `period` is the distance between box edges.
fn ways(roles: &[Role], side: usize, period: usize) -> Vec<Vec<usize>> {
    let first_solid = roles
        .iter()
        .position(|&role| role == Role::Solid)
        .unwrap_or(roles.len());
    let mut ways = Vec::new();
    for start in first_solid.saturating_sub(side + side / period)..=first_solid {
        let together: Vec<usize> = (start..start + side).collect();
        let box_by_box = (0..side).map(|at| start + at + at / period).collect();
        let filled = (start..roles.len())
            .filter(|&at| roles[at] != Role::Spacing)
            .take(side)
            .collect();
        for way in [together, box_by_box, filled] {
            let is_whole = way.len() == side && way.last().is_some_and(|&last| last < roles.len());
            let skips_only_spacing = || {
                way.windows(2).all(|pair| {
                    roles[pair[0] + 1..pair[1]]
                        .iter()
                        .all(|&role| role == Role::Spacing)
                })
            };
            if is_whole
                && skips_only_spacing()
                && !ways.contains(&way)
                && (way.contains(&first_solid) || first_solid == roles.len())
            {
                ways.push(way);
            }
        }
    }
    ways
}

/// The rows that may make the first grid. `is_complete` is false if more rows may follow.
pub(super) fn row_choices(rows: &[Row], size: Size, is_complete: bool) -> Vec<Vec<usize>> {
    const GRIDS_LOOKED_AT: usize = 2;
    let side = size.side();
    let paragraph_end = |from: usize| {
        (from..rows.len())
            .find(|&at| rows[at].starts_paragraph)
            .unwrap_or(rows.len())
    };
    let reach = rows.len().min(4 * side * (GRIDS_LOOKED_AT + 1));
    let roles: Vec<Role> = rows[..reach].iter().map(|row| role(row, side)).collect();
    let mut choices = ways(&roles, side, size.box_height());
    choices.retain(|way| {
        let next = way[side - 1] + 1;
        let end = paragraph_end(way[side - 1] + 1);
        let rest = &roles[next..end.min(reach)];
        let rest_fits = if end <= reach && (end < rows.len() || is_complete) {
            divides(rest, size, GRIDS_LOOKED_AT)
        } else {
            // A long stack of grids with nothing between them can only be counted.
            let is_open = end == rows.len() && !is_complete;
            is_open
                || rest.iter().any(|&role| role != Role::Solid)
                || (end - next).is_multiple_of(side)
        };
        // Blank lines may part the bands, and yet none the grids.
        let band = size.box_height();
        let is_in_bands = rest.len() == band
            && end < rows.len()
            && rows[way[side - band]].starts_paragraph
            && rows[way[band]].starts_paragraph;
        (rest_fits || is_in_bands) && uses_one_blank_mark(way.iter().map(|&at| &rows[at]))
    });
    choices
}

/// Whether the rows come out as whole grids, as far as `depth` grids show.
fn divides(roles: &[Role], size: Size, depth: usize) -> bool {
    if !roles.contains(&Role::Solid) && !roles.contains(&Role::Title) {
        true
    } else if roles.iter().all(|&role| role == Role::Solid) {
        roles.len().is_multiple_of(size.side())
    } else {
        let ways = || ways(roles, size.side(), size.box_height());
        depth == 0
            || ways()
                .iter()
                .any(|way| divides(&roles[way[size.side() - 1] + 1..], size, depth - 1))
    }
}

/// A line of dashes is a row of blanks only in a grid that writes its blanks so.
fn uses_one_blank_mark<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> bool {
    let written = rows.clone().filter(|row| row.filler().is_none());
    let has_marks = written.clone().any(|row| {
        row.tokens()
            .any(|token| token.is_blank() && token != Token::Blank(' '))
    });
    rows.filter_map(Row::filler).all(|mark| match mark {
        ' ' => !has_marks && written.clone().all(|row| row.style != Style::Plain),
        _ => {
            !has_marks
                || written
                    .clone()
                    .any(|row| row.tokens().any(|token| token == Token::Blank(mark)))
        }
    })
}

/// The columns that may make a grid of these rows, which are `width` wide.
pub(super) fn column_choices(rows: &[&Row], width: usize, size: Size) -> Vec<Vec<usize>> {
    if width == size.side() {
        return vec![(0..width).collect()];
    }
    let role = |column: usize| {
        let tokens = rows.iter().map(|row| row.token(column));
        if tokens.clone().all(|token| token == Token::Blank(' ')) {
            Role::Spacing
        } else if counts_up(tokens.clone()) || rows.iter().all(|row| is_wordy(row, column, size)) {
            Role::Margin
        } else {
            Role::Solid
        }
    };
    let roles: Vec<Role> = (0..width).map(role).collect();
    let mut choices = ways(&roles, size.side(), size.box_width());
    choices.retain(|way| !roles[way[size.side() - 1] + 1..].contains(&Role::Solid));
    choices
}

/// Whether the cell is empty or holds a word, such as the label `r1` or a note.
fn is_wordy(row: &Row, column: usize, size: Size) -> bool {
    row.cells
        .get(column)
        .is_none_or(|(token, span)| match token {
            Token::Digit(10..) if size > Size::Nine => false,
            Token::Group { .. } | Token::Digit(10..) => row
                .line
                .text
                .get(span.clone())
                .is_some_and(|text| text.starts_with(char::is_alphabetic)),
            _ => matches!(token, Token::Letter(_) | Token::Other | Token::Blank(' ')),
        })
}
