//! Chains of strong and weak links.

use super::phrases::{fits_only, hold_only, one_of};
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Size, Technique, Unit};

pub(super) fn chain(
    technique: Technique,
    nodes: &[Candidate],
    reasons: &[Option<Unit>],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let links = nodes.as_chunks::<2>().0;
    let [start, .., end] = *links.as_flattened() else {
        return Vec::new();
    };
    let mut parts = match (technique, links) {
        (Technique::Skyscraper | Technique::TwoStringKite, &[one, other]) => {
            two_links([one, other], reasons, size, v)
        }
        _ => link_by_link(links, reasons, size, v),
    };
    parts.push(if start == end {
        // In a jigsaw a kite's two strings may end in the same cell.
        say!(
            v.words(),
            "why-same-end",
            cell = v.cell(start.cell),
            digit = v.digit(start.digit)
        )
    } else if start.digit == end.digit {
        one_of(&[start.cell, end.cell], start.digit, v)
    } else {
        say!(
            v.words(),
            "why-either",
            one = v.placement(start),
            other = v.placement(end)
        )
    });
    parts
}

fn two_links(
    links: [[Candidate; 2]; 2],
    reasons: &[Option<Unit>],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let mut parts: Vec<String> = links
        .iter()
        .zip(reasons.iter().flatten())
        .map(|([from, to], &unit)| fits_only(from.digit, &[from.cell, to.cell], unit, size, v))
        .collect();
    let [[_, one], [other, _]] = links;
    parts.push(say!(
        v.words(),
        "why-not-both",
        cells = v.cells(&[one.cell, other.cell]),
        digit = v.digit(one.digit)
    ));
    parts
}

fn link_by_link(
    links: &[[Candidate; 2]],
    reasons: &[Option<Unit>],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let mut parts = Vec::new();
    for (at, ([from, to], reason)) in links.iter().zip(reasons).enumerate() {
        parts.push(match *reason {
            Some(unit) => say!(
                v.words(),
                "link-in-unit",
                first = at,
                from = v.cell(from.cell),
                unit = v.unit(unit, size),
                digit = v.digit(to.digit),
                to = v.cell(to.cell)
            ),
            None => say!(
                v.words(),
                "link-in-cell",
                first = at,
                cell = v.cell(to.cell),
                lost = v.digit(from.digit),
                digit = v.digit(to.digit)
            ),
        });
    }
    parts
}

pub(super) fn remote_pairs(cells: &[Cell], digits: Digits, v: Voice) -> Vec<String> {
    vec![
        hold_only(cells, digits, v),
        say!(v.words(), "why-remote-pairs"),
    ]
}
