//! Where a pattern lies: its units, its cells and its links.

use super::{Bond, Candidate, DeadEnd, Deduction, Link, Pattern, Rectangle};
use crate::{Cell, Digits, Unit};

impl Pattern {
    /// The units that it is about.
    pub fn units(&self) -> Vec<Unit> {
        match self {
            Self::FullHouse { unit, .. }
            | Self::MissingDigits { line: unit, .. }
            | Self::HiddenSingle { unit, .. }
            | Self::HiddenSet { unit, .. }
            | Self::WWing { unit, .. }
            | Self::ParityCount { unit, .. }
            | Self::Sight { unit, .. }
            | Self::Rectangle {
                way_out: Rectangle::Locked { unit, .. },
                ..
            }
            | Self::Contradiction {
                dead_end: DeadEnd::Digit(unit, _),
                ..
            } => vec![*unit],
            Self::Rectangle {
                way_out: Rectangle::Set { units, .. },
                ..
            } => units.clone(),
            Self::NakedSingle { ruled_out, .. } => {
                ruled_out.iter().map(|&(unit, _)| unit).collect()
            }
            Self::Intersection { source, target, .. } => vec![*source, *target],
            Self::NakedSet { units, .. }
            | Self::Balance { units, .. }
            | Self::Leftovers { lines: units, .. } => units.clone(),
            Self::Fish { bases, covers, .. } => [&bases[..], covers].concat(),
            Self::Chain { reasons, .. } => reasons.iter().flatten().copied().collect(),
            Self::EmptyRectangle { square, unit, .. } => vec![*square, *unit],
            Self::SueDeCoq { units, .. } => units.to_vec(),
            Self::GroupChain { bonds, .. } => (bonds.iter())
                .filter_map(|bond| {
                    if let Bond::Unit(unit) = bond {
                        Some(*unit)
                    } else {
                        None
                    }
                })
                .collect(),
            Self::Dual { halves } => halves
                .iter()
                .flat_map(|half| half.pattern.units())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The cells that make it, each once, starting with the one to look at first.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::new();
        for (cell, _) in self.parts() {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    /// Its cells with the digits that matter in each. Not all of those need be candidates there.
    pub fn parts(&self) -> Vec<(Cell, Digits)> {
        let each = |cells: &[&[Cell]], digits: Digits| -> Vec<_> {
            cells
                .concat()
                .into_iter()
                .map(|cell| (cell, digits))
                .collect()
        };
        let part_of = |candidate: &Candidate| (candidate.cell, Digits::only(candidate.digit));
        match self {
            Self::FullHouse { cell, .. }
            | Self::NakedSingle { cell, .. }
            | Self::Search { cell, .. } => vec![(*cell, Digits::default())],
            Self::MissingDigits { cell, blockers, .. } => [(*cell, Digits::default())]
                .into_iter()
                .chain(blockers.iter().map(part_of))
                .collect(),
            Self::HiddenSingle {
                cell,
                digit,
                copies,
                ..
            } => each(&[&[*cell], copies], Digits::only(*digit)),
            Self::Intersection { digit, cells, .. } => each(&[cells], Digits::only(*digit)),
            Self::NakedSet { cells, digits, .. }
            | Self::HiddenSet { cells, digits, .. }
            | Self::RemotePairs { cells, digits } => each(&[cells], *digits),
            Self::Fish {
                digit, cells, fins, ..
            } => each(&[cells, fins], Digits::only(*digit)),
            Self::Chain { nodes, .. } => nodes.iter().map(part_of).collect(),
            Self::Wing {
                pivot,
                digits,
                pincers,
                digit,
            } => each(
                &[&[*pivot], &pincers.map(|pincer| pincer.cell)],
                *digits | Digits::only(*digit),
            ),
            Self::WWing {
                ends,
                digit,
                linking,
                bridge,
                ..
            } => [
                each(&[ends], Digits::from_iter([*digit, *linking])),
                each(&[bridge], Digits::only(*linking)),
            ]
            .concat(),
            Self::EmptyRectangle {
                digit, cells, pair, ..
            } => each(&[cells, pair], Digits::only(*digit)),
            Self::Colours { digit, sides, .. } => {
                each(&[&sides[0], &sides[1]], Digits::only(*digit))
            }
            Self::Rectangle {
                cells,
                digits,
                way_out:
                    Rectangle::Set {
                        helpers,
                        digits: set,
                        ..
                    },
                ..
            } => [each(&[cells], *digits), each(&[helpers], *set)].concat(),
            Self::Rectangle { cells, digits, .. } => each(&[cells], *digits),
            Self::Cage { open, sets, .. } => {
                each(&[open], sets.iter().flat_map(|set| set.iter()).collect())
            }
            Self::Balance {
                inside, outside, ..
            } => each(&[inside, outside], Digits::default()),
            Self::Leftovers {
                inside,
                outside,
                digits,
                ..
            } => each(&[inside, outside], *digits),
            Self::BarEnd {
                cell, neighbour, ..
            } => vec![(*cell, Digits::default()), part_of(neighbour)],
            Self::Neighbours { cell, digits, .. } => vec![(*cell, *digits)],
            Self::Run { cells, runs } => (cells.iter().enumerate())
                .map(|(at, &cell)| (cell, runs.iter().map(|run| run[at]).collect()))
                .collect(),
            Self::Marked { parity, cells } | Self::ParityCount { parity, cells, .. } => {
                each(&[cells], parity.digits(crate::Size::Sixteen))
            }
            Self::Sight { digit, cells, .. } => each(&[cells], Digits::only(*digit)),
            Self::GroupChain { nodes, bonds, .. } => {
                let sets = bonds.iter().filter_map(|bond| {
                    if let Bond::Set(set) = bond {
                        Some(set)
                    } else {
                        None
                    }
                });
                let nodes = nodes
                    .iter()
                    .flat_map(|node| each(&[&node.cells], Digits::only(node.digit)));
                nodes
                    .chain(sets.flat_map(|set| each(&[&set.cells], set.digits)))
                    .collect()
            }
            Self::SetChain { sets, .. } => sets
                .iter()
                .flat_map(|set| each(&[&set.cells], set.digits))
                .collect(),
            Self::Blossom { stem, petals } => {
                let stem = (*stem, petals.iter().map(|(digit, _)| *digit).collect());
                [stem]
                    .into_iter()
                    .chain(
                        petals
                            .iter()
                            .flat_map(|(_, set)| each(&[&set.cells], set.digits)),
                    )
                    .collect()
            }
            Self::TwoColourings { digit, sides, .. } => {
                each(&[&sides.concat()], Digits::only(*digit))
            }
            Self::Avoidable { cells, digits, .. } => each(&[cells], *digits),
            Self::Dual { halves } => halves
                .iter()
                .flat_map(|half| half.pattern.parts())
                .collect(),
            Self::Places { digit, cells, .. } => each(&[cells], Digits::only(*digit)),
            Self::Nested {
                assumption,
                deductions,
                ..
            } => {
                let named = deductions.iter().flat_map(|deduction| match deduction {
                    Deduction::Forced(forced) => vec![part_of(&forced.candidate)],
                    Deduction::Refuted {
                        candidate,
                        consequences,
                        ..
                    } => [part_of(candidate)]
                        .into_iter()
                        .chain(consequences.iter().map(|forced| part_of(&forced.candidate)))
                        .collect(),
                });
                [part_of(assumption)].into_iter().chain(named).collect()
            }
            Self::Bug { cell, digit } => vec![(*cell, Digits::only(*digit))],
            Self::AlmostLockedSets { sets, .. } => sets
                .iter()
                .flat_map(|set| each(&[&set.cells], set.digits))
                .collect(),
            Self::SueDeCoq {
                core,
                helpers,
                digits,
                ..
            } => each(&[core, &helpers[0], &helpers[1]], digits[0] | digits[1]),
            Self::Contradiction {
                assumption,
                consequences,
                dead_end,
            } => {
                let end = if let DeadEnd::Cell(cell) = dead_end {
                    Some((*cell, Digits::default()))
                } else {
                    None
                };
                [part_of(assumption)]
                    .into_iter()
                    .chain(consequences.iter().map(|forced| part_of(&forced.candidate)))
                    .chain(end)
                    .collect()
            }
        }
    }

    /// The links of a pattern that is a chain or can be drawn as one.
    pub fn links(&self) -> Vec<Link> {
        let at = |cell: Cell, digit: u8| Candidate { cell, digit };
        let chain = |nodes: &[Candidate]| -> Vec<Link> {
            nodes
                .windows(2)
                .enumerate()
                .map(|(index, pair)| Link {
                    from: pair[0],
                    to: pair[1],
                    is_strong: index % 2 == 0,
                })
                .collect()
        };
        match *self {
            Self::Chain { ref nodes, .. } => chain(nodes),
            Self::RemotePairs { ref cells, digits } => {
                let pair: Vec<u8> = digits.iter().collect();
                let nodes = cells.iter().enumerate().flat_map(|(index, &cell)| {
                    [index, index + 1].map(|turn| at(cell, pair[turn % pair.len()]))
                });
                chain(&nodes.collect::<Vec<_>>())
            }
            Self::Wing { pivot, pincers, .. } => pincers
                .map(|to| Link {
                    from: at(pivot, to.digit),
                    to,
                    is_strong: false,
                })
                .into(),
            Self::WWing {
                ends: [a, d],
                digit,
                linking,
                bridge: [b, c],
                ..
            } => chain(&[
                at(a, digit),
                at(a, linking),
                at(b, linking),
                at(c, linking),
                at(d, linking),
                at(d, digit),
            ]),
            Self::EmptyRectangle { digit, pair, .. } => chain(&pair.map(|cell| at(cell, digit))),
            Self::GroupChain {
                ref nodes, is_loop, ..
            } => {
                let closing_node = if is_loop { nodes.first() } else { None };
                let round = nodes.iter().chain(closing_node);
                let mut links = chain(
                    &round
                        .map(|node| at(node.cells[0], node.digit))
                        .collect::<Vec<_>>(),
                );
                // A strong link between groups is left out, because it does not hold between any
                // two single candidates.
                let mut is_plain = nodes
                    .chunks(2)
                    .flat_map(|ends| [ends.iter().all(|end| end.cells.len() == 1), true]);
                links.retain(|_| is_plain.next() == Some(true));
                links
            }
            Self::Dual { ref halves } => halves
                .iter()
                .flat_map(|half| half.pattern.links())
                .collect(),
            Self::Colours {
                digit, ref pairs, ..
            }
            | Self::TwoColourings {
                digit, ref pairs, ..
            } => pairs
                .iter()
                .flat_map(|pair| chain(&pair.map(|cell| at(cell, digit))))
                .collect(),
            _ => Vec::new(),
        }
    }
}
