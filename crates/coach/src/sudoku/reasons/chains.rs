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
    voice: Voice,
) -> Vec<String> {
    let links = nodes.as_chunks::<2>().0;
    let [start, .., end] = *links.as_flattened() else {
        return Vec::new();
    };
    let mut parts = match (technique, links) {
        (Technique::Skyscraper | Technique::TwoStringKite, &[one, other]) => {
            two_links([one, other], reasons, size, voice)
        }
        _ => link_by_link(links, reasons, size, voice),
    };
    parts.push(if start == end {
        // In a jigsaw a kite's two strings may end in the same cell.
        say!(
            voice.words(),
            "why-same-end",
            cell = voice.cell(start.cell),
            digit = voice.digit(start.digit)
        )
    } else if start.digit == end.digit {
        one_of(&[start.cell, end.cell], start.digit, voice)
    } else {
        say!(
            voice.words(),
            "why-either",
            one = voice.placement(start),
            other = voice.placement(end)
        )
    });
    parts
}

fn two_links(
    links: [[Candidate; 2]; 2],
    reasons: &[Option<Unit>],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let mut parts: Vec<String> = links
        .iter()
        .zip(reasons.iter().flatten())
        .map(|([from, to], &unit)| fits_only(from.digit, &[from.cell, to.cell], unit, size, voice))
        .collect();
    let [[_, one], [other, _]] = links;
    parts.push(say!(
        voice.words(),
        "why-not-both",
        cells = voice.cells(&[one.cell, other.cell]),
        digit = voice.digit(one.digit)
    ));
    parts
}

fn link_by_link(
    links: &[[Candidate; 2]],
    reasons: &[Option<Unit>],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let mut parts = Vec::new();
    for (at, ([from, to], reason)) in links.iter().zip(reasons).enumerate() {
        parts.push(match *reason {
            Some(unit) => say!(
                voice.words(),
                "link-in-unit",
                first = at,
                from = voice.cell(from.cell),
                unit = voice.unit(unit, size),
                digit = voice.digit(to.digit),
                to = voice.cell(to.cell)
            ),
            None => say!(
                voice.words(),
                "link-in-cell",
                first = at,
                cell = voice.cell(to.cell),
                lost = voice.digit(from.digit),
                digit = voice.digit(to.digit)
            ),
        });
    }
    parts
}

pub(super) fn remote_pairs(cells: &[Cell], digits: Digits, voice: Voice) -> Vec<String> {
    vec![
        hold_only(cells, digits, voice),
        say!(voice.words(), "why-remote-pairs"),
    ]
}
