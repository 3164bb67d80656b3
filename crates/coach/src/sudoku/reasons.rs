//! Why a step holds, in sentences that name its own cells. They stop short of the result.

use super::voice::{Voice, unit_kind};
use crate::say;
use hamle_sudoku::{
    Candidate, Cell, DeadEnd, Digits, Pattern, Rectangle, Size, Step, Technique, Unit,
};

pub(super) fn of(step: &Step, size: Size, v: Voice) -> Vec<String> {
    let (words, unit) = (v.words(), |unit: &Unit| v.unit(*unit, size));
    match &step.pattern {
        Pattern::FullHouse {
            unit: house, cell, ..
        } => {
            vec![say!(
                words,
                "why-full-house",
                unit = unit(house),
                cell = v.cell(*cell)
            )]
        }
        Pattern::MissingDigits {
            line,
            cell,
            missing,
            blockers,
            ..
        } => {
            let seen = blockers.iter().map(|blocker| {
                say!(
                    words,
                    "digit-at",
                    digit = v.digit(blocker.digit),
                    cell = v.cell(blocker.cell)
                )
            });
            let lacks = say!(
                words,
                "why-missing",
                unit = unit(line),
                digits = v.digits(*missing)
            );
            vec![
                lacks,
                say!(
                    words,
                    "why-missing-blocked",
                    cell = v.cell(*cell),
                    seen = v.language.list(seen)
                ),
            ]
        }
        Pattern::HiddenSingle {
            unit: house,
            digit,
            copies,
            erased,
            ..
        } => {
            let digit = v.digit(*digit);
            let mut parts = vec![say!(
                words,
                "why-needs",
                unit = unit(house),
                digit = &*digit
            )];
            parts.extend((!erased.is_empty()).then(|| {
                say!(
                    words,
                    "why-erased",
                    digit = &*digit,
                    cells = v.cells(erased)
                )
            }));
            parts.push(say!(
                words,
                "why-copies",
                digit = digit,
                count = copies.len(),
                cells = v.cells(copies)
            ));
            parts
        }
        Pattern::NakedSingle {
            cell,
            ruled_out,
            erased,
            ..
        } => {
            let clause = |(at, &(unit, digits)): (usize, &(Unit, Digits))| {
                say!(
                    words,
                    "unit-has",
                    first = at,
                    unit = unit_kind(unit),
                    digits = v.digits(digits)
                )
            };
            let clauses = ruled_out
                .iter()
                .enumerate()
                .map(clause)
                .collect::<Vec<_>>()
                .join("; ");
            let mut parts = vec![say!(words, "look-at-cell", cell = v.cell(*cell))];
            parts.extend(
                (!ruled_out.is_empty()).then(|| say!(words, "why-units", clauses = clauses)),
            );
            parts.extend((!erased.is_empty()).then(|| {
                say!(
                    words,
                    "why-marks-gone",
                    digits = v.digits(*erased),
                    count = erased.len()
                )
            }));
            parts
        }
        Pattern::Intersection {
            digit,
            source,
            target,
            cells,
            ..
        } => vec![
            say!(
                words,
                "why-places",
                unit = unit(source),
                digit = v.digit(*digit),
                cells = v.any_cell(cells)
            ),
            say!(
                words,
                "why-intersection",
                unit = unit(target),
                digit = v.digit(*digit)
            ),
        ],
        Pattern::NakedSet {
            units,
            cells,
            digits,
            ..
        } => vec![
            say!(
                words,
                "why-hold-only",
                cells = v.cells(cells),
                digits = v.digits(*digits)
            ),
            say!(
                words,
                "why-naked-set",
                count = cells.len(),
                units = v.language.list(units.iter().map(unit))
            ),
        ],
        Pattern::HiddenSet {
            unit: house,
            cells,
            digits,
            ..
        } => {
            let method = if matches!(house, Unit::Box(_)) {
                "why-pencil-digits"
            } else {
                "why-pencil-line"
            };
            let pencil = say!(
                words,
                method,
                unit = unit(house),
                digits = v.digits(*digits),
                cells = v.cells(cells)
            );
            vec![pencil, say!(words, "why-hidden-set", count = cells.len())]
        }
        Pattern::Fish {
            digit,
            bases,
            covers,
            cells,
            fins,
            ..
        } => {
            let (digit, covers) = (v.digit(*digit), v.lines(covers));
            let places = v.cells(&[&cells[..], fins].concat());
            let lie = say!(
                words,
                "why-fish-places",
                bases = v.lines(bases),
                digit = &*digit,
                cells = places
            );
            match fins.len() {
                0 => vec![
                    lie,
                    say!(
                        words,
                        "why-fish",
                        covers = covers,
                        digit = digit,
                        count = bases.len()
                    ),
                ],
                _ => vec![
                    lie,
                    say!(
                        words,
                        "why-finned-fish",
                        covers = covers,
                        digit = digit,
                        fins = v.any_cell(fins),
                        count = fins.len()
                    ),
                ],
            }
        }
        Pattern::Chain { nodes, reasons, .. } => chain(step.technique, nodes, reasons, size, v),
        Pattern::RemotePairs { cells, digits, .. } => vec![
            say!(
                words,
                "why-hold-only",
                cells = v.cells(cells),
                digits = v.digits(*digits)
            ),
            say!(words, "why-remote-pairs"),
        ],
        Pattern::Wing {
            pivot,
            digits,
            pincers,
            digit,
            ..
        } => {
            let mut parts = vec![say!(
                words,
                "why-pivot",
                cell = v.cell(*pivot),
                digits = v.any_digit(*digits)
            )];
            parts.extend(pincers.map(|pincer| {
                say!(
                    words,
                    "why-pincer",
                    own = v.digit(pincer.digit),
                    cell = v.cell(pincer.cell),
                    digit = v.digit(*digit)
                )
            }));
            let holders: Vec<Cell> = digits
                .contains(*digit)
                .then_some(*pivot)
                .into_iter()
                .chain(pincers.map(|pincer| pincer.cell))
                .collect();
            parts.push(one_of(&holders, *digit, v));
            parts
        }
        Pattern::WWing {
            ends,
            digit,
            linking,
            unit: house,
            bridge,
            ..
        } => vec![
            say!(
                words,
                "why-hold-only",
                cells = v.cells(ends),
                digits = v.digits(Digits::from_iter([*digit, *linking]))
            ),
            say!(
                words,
                "why-places",
                unit = unit(house),
                digit = v.digit(*linking),
                cells = v.any_cell(bridge)
            ),
            say!(words, "why-w-wing", digit = v.digit(*linking)),
            one_of(ends, *digit, v),
        ],
        Pattern::EmptyRectangle {
            digit,
            square,
            arms,
            unit: house,
            pair: [near, far],
            ..
        } => {
            vec![
                say!(
                    words,
                    "why-arms",
                    square = unit(square),
                    digit = v.digit(*digit),
                    one = unit(&arms[0]),
                    other = unit(&arms[1])
                ),
                say!(
                    words,
                    "why-places",
                    unit = unit(house),
                    digit = v.digit(*digit),
                    cells = v.any_cell(&[*near, *far])
                ),
                say!(
                    words,
                    "why-empty-rectangle",
                    near = v.cell(*near),
                    far = v.cell(*far),
                    digit = v.digit(*digit),
                    arm = unit(&arms[1])
                ),
            ]
        }
        Pattern::Colours {
            digit,
            sides,
            clash,
            ..
        } => vec![
            say!(
                words,
                "why-colours",
                digit = v.digit(*digit),
                one = v.cells(&sides[0]),
                other = v.cells(&sides[1])
            ),
            clash.map_or_else(
                || say!(words, "why-colour-trap", digit = v.digit(*digit)),
                |pair| say!(words, "why-colour-clash", cells = v.cells(&pair)),
            ),
        ],
        Pattern::Rectangle {
            cells,
            digits,
            roof,
            way_out,
            ..
        } => {
            vec![
                say!(
                    words,
                    "why-rectangle",
                    cells = v.cells(cells),
                    digits = v.digits(*digits)
                ),
                rectangle(*digits, roof, way_out, size, v),
            ]
        }
        Pattern::Bug { cell, digit, .. } => {
            vec![say!(
                words,
                "why-bug",
                cell = v.cell(*cell),
                digit = v.digit(*digit)
            )]
        }
        Pattern::AlmostLockedSets {
            sets, restricted, ..
        } => {
            let set = |at: usize| {
                say!(
                    words,
                    "why-set",
                    first = at,
                    cells = v.cells(&sets[at].cells),
                    digits = v.digits(sets[at].digits)
                )
            };
            let removed = v.digits(
                step.eliminations
                    .iter()
                    .map(|candidate| candidate.digit)
                    .collect(),
            );
            vec![
                set(0),
                set(1),
                say!(
                    words,
                    "why-sets",
                    count = restricted.len(),
                    shared = v.digits(*restricted),
                    removed = removed
                ),
            ]
        }
        Pattern::SueDeCoq {
            core,
            units,
            helpers,
            digits,
            ..
        } => vec![
            say!(
                words,
                "why-core",
                core = v.cells(core),
                line = unit(&units[0]),
                square = unit(&units[1])
            ),
            say!(
                words,
                "why-helpers",
                in_line = v.cells(&helpers[0]),
                in_box = v.cells(&helpers[1])
            ),
            say!(
                words,
                "why-sue-de-coq",
                line = unit(&units[0]),
                line_digits = v.digits(digits[0]),
                square = unit(&units[1]),
                box_digits = v.digits(digits[1])
            ),
        ],
        Pattern::Contradiction {
            assumption,
            consequences,
            dead_end,
            ..
        } => {
            let forced = consequences.iter().map(|forced| match &forced.unit {
                Some(house) => say!(
                    words,
                    "forced-in-unit",
                    placement = v.placement(forced.candidate),
                    unit = unit(house)
                ),
                None => v.placement(forced.candidate),
            });
            let suppose = say!(
                words,
                "why-suppose",
                cell = v.cell(assumption.cell),
                digit = v.digit(assumption.digit)
            );
            let follows = (!consequences.is_empty()).then(|| {
                say!(
                    words,
                    "why-forced",
                    placements = forced.collect::<Vec<_>>().join(", ")
                )
            });
            let end = match dead_end {
                DeadEnd::Cell(cell) => say!(words, "why-dead-cell", cell = v.cell(*cell)),
                DeadEnd::Digit(house, digit) => {
                    say!(
                        words,
                        "why-dead-digit",
                        unit = unit(house),
                        digit = v.digit(*digit)
                    )
                }
            };
            [Some(suppose), follows, Some(end)]
                .into_iter()
                .flatten()
                .collect()
        }
        Pattern::Search {
            cell, candidates, ..
        } => {
            vec![say!(
                words,
                "why-search",
                cell = v.cell(*cell),
                digits = v.digits(*candidates)
            )]
        }
        _ => Vec::new(),
    }
}

fn one_of(cells: &[Cell], digit: u8, v: Voice) -> String {
    say!(
        v.words(),
        "why-one-of",
        cells = v.any_cell(cells),
        digit = v.digit(digit),
        count = cells.len()
    )
}

fn chain(
    technique: Technique,
    nodes: &[Candidate],
    reasons: &[Option<Unit>],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let (words, links) = (v.words(), nodes.as_chunks::<2>().0);
    let (Some(&[start, _]), Some(&[_, end])) = (links.first(), links.last()) else {
        return Vec::new();
    };
    let mut parts: Vec<String> = match (technique, links) {
        (Technique::Skyscraper | Technique::TwoStringKite, [[_, one], [other, _]]) => {
            let places = links
                .iter()
                .zip(reasons.iter().flatten())
                .map(|([a, b], &unit)| {
                    say!(
                        words,
                        "why-places",
                        unit = v.unit(unit, size),
                        digit = v.digit(a.digit),
                        cells = v.any_cell(&[a.cell, b.cell])
                    )
                });
            places
                .chain([say!(
                    words,
                    "why-not-both",
                    cells = v.cells(&[one.cell, other.cell]),
                    digit = v.digit(one.digit)
                )])
                .collect()
        }
        _ => {
            let forced =
                links.iter().zip(reasons).enumerate().map(
                    |(at, ([from, to], reason))| match reason {
                        Some(unit) => say!(
                            words,
                            "link-in-unit",
                            first = at,
                            from = v.cell(from.cell),
                            unit = v.unit(*unit, size),
                            digit = v.digit(to.digit),
                            to = v.cell(to.cell)
                        ),
                        None => say!(
                            words,
                            "link-in-cell",
                            first = at,
                            cell = v.cell(to.cell),
                            lost = v.digit(from.digit),
                            digit = v.digit(to.digit)
                        ),
                    },
                );
            forced.collect()
        }
    };
    parts.push(match start.digit == end.digit {
        true => one_of(&[start.cell, end.cell], start.digit, v),
        false => say!(
            words,
            "why-either",
            one = v.placement(start),
            other = v.placement(end)
        ),
    });
    parts
}

fn rectangle(digits: Digits, roof: &[Cell], way_out: &Rectangle, size: Size, v: Voice) -> String {
    let words = v.words();
    let other = |digit: u8| v.digits(digits - Digits::only(digit));
    match *way_out {
        Rectangle::OneCorner => say!(words, "why-one-corner", cell = v.cells(roof)),
        Rectangle::ExtraDigit(digit) => format!(
            "{} {}",
            say!(words, "why-extra-digit", digit = v.digit(digit)),
            one_of(roof, digit, v)
        ),
        Rectangle::Set {
            unit,
            extras,
            ref helpers,
            digits,
        } => {
            say!(
                words,
                "why-roof-set",
                roof = v.any_cell(roof),
                extras = v.any_digit(extras),
                helpers = v.cells(helpers),
                digits = v.digits(digits),
                unit = v.unit(unit, size)
            )
        }
        Rectangle::Locked { unit, digit } => {
            say!(
                words,
                "why-roof-locked",
                unit = v.unit(unit, size),
                digit = v.digit(digit),
                roof = v.any_cell(roof),
                other = other(digit)
            )
        }
        Rectangle::Cross(digit) => say!(
            words,
            "why-cross",
            digit = v.digit(digit),
            roof = v.any_cell(roof),
            other = other(digit)
        ),
        Rectangle::Hidden {
            corner,
            opposite,
            digit,
        } => {
            say!(
                words,
                "why-hidden-rectangle",
                corner = v.cell(corner),
                opposite = v.cell(opposite),
                digit = v.digit(digit),
                other = other(digit)
            )
        }
        _ => String::new(),
    }
}
