//! Contest files count their positions and the heaps of each, and tables number their columns.
//! Those numbers are no heaps.

use super::{InputFormat, PositionRecord};
use crate::problem::Warnings;
use crate::{Cause, Id, Problem};

type Positions = Vec<Result<PositionRecord, Box<Problem>>>;

/// The numbers of a line. One that cannot be read has none, and fits wherever it stands.
type Numbers<'a> = Option<&'a [u64]>;

#[derive(Clone, Copy)]
struct Layout {
    /// The first line counts the positions.
    has_total: bool,
    counts: Counts,
    /// A last line of 0 ends the file.
    has_closing_zero: bool,
}

/// Where the number of a position's heaps stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counts {
    Above,
    Before,
    Nowhere,
}

/// Leaves out a first line such as `0,1,2` or `Game,1,2,3` above rows that are as wide as it is.
pub(super) fn drop_column_numbers(
    positions: &mut Positions,
    from: Option<InputFormat>,
    warnings: &mut Warnings,
) {
    let [Ok(header), rows @ ..] = &mut positions[..] else {
        return;
    };
    let labels = usize::from(header.id.is_some());
    let width = header.heaps.len() + labels;
    let counts_up = (header.heaps.iter().copied()).eq(labels as u64..width as u64);
    let fits = |row: &PositionRecord| row.id.is_none() && row.heaps.len() == width;
    let is_table = !rows.is_empty() && rows.iter().all(|row| row.as_ref().is_ok_and(fits));
    if !counts_up || header.heaps.len() < 3 || !is_table || from == Some(InputFormat::Line) {
        return;
    }
    warnings.add(|| Problem::on_line(header.line, Cause::ColumnNumbers));
    if header.id.is_some() {
        for row in rows.iter_mut().flatten() {
            row.id = Some(Id::of_text(&row.heaps.remove(0).to_string()));
        }
    }
    positions.drain(..1);
}

pub(super) fn drop_counts(
    positions: &mut Positions,
    from: Option<InputFormat>,
    warnings: &mut Warnings,
) -> Result<(), Box<Problem>> {
    let lines: Vec<Numbers<'_>> = positions
        .iter()
        .map(|read| Some(&read.as_ref().ok()?.heaps[..]))
        .collect();
    let first_line = positions
        .iter()
        .flatten()
        .next()
        .map_or(1, |first| first.line);
    let on_first_line = |cause| Problem::on_line(first_line, cause);
    let has_several_heaps = lines.iter().flatten().any(|heaps| heaps.len() > 1);
    let layout = match from {
        Some(format @ InputFormat::Counted) => {
            let refusal = || {
                on_first_line(Cause::OtherFormat {
                    format: format.into(),
                })
            };
            Some(Layout::all(&lines).next().ok_or_else(refusal)?)
        }
        None if has_several_heaps || Layout::all(&lines).any(Layout::is_counted_twice) => {
            let layout = Layout::all(&lines).find(|layout| layout.is_likely(&lines));
            if let Some(cause) = doubt(layout, &lines) {
                warnings.add(|| on_first_line(cause));
            }
            layout
        }
        _ => None,
    };
    if let Some(layout) = layout {
        layout.drop_counts(positions);
    }
    Ok(())
}

/// What is worth saying of a guess.
fn doubt(chosen: Option<Layout>, lines: &[Numbers<'_>]) -> Option<Cause> {
    let firsts = lines.iter().map(|line| {
        line.filter(|numbers| numbers.len() > 2)
            .map(|numbers| numbers[0])
    });
    let are_numbered = lines.len() > 2
        && (0..2).any(|start| firsts.clone().eq((start..).map(Some).take(lines.len())));
    match chosen.map(|layout| layout.counts) {
        Some(Counts::Before) => Some(Cause::LeadingCounts),
        Some(_) => Some(Cause::CountSkipped),
        None if lines.len() > 1 && Layout::all(lines).next().is_some() => Some(Cause::LeadingHeaps),
        None if matches!(
            lines,
            [Some([_]), Some([_, _, ..]), ..] | [Some([_]), Some([_]), Some([_, _, ..]), ..]
        ) =>
        {
            Some(Cause::CountAsHeap)
        }
        None => are_numbered.then_some(Cause::LeadingIds),
    }
}

impl Layout {
    /// Those under which every count is right, the most telling first.
    fn all<'a>(lines: &'a [Numbers<'_>]) -> impl Iterator<Item = Self> + 'a {
        let kinds = [
            (true, Counts::Above),
            (false, Counts::Above),
            (true, Counts::Before),
            (false, Counts::Before),
            (true, Counts::Nowhere),
        ];
        let layouts = kinds.map(|(has_total, counts)| Self {
            has_total,
            counts,
            has_closing_zero: counts != Counts::Nowhere && lines.last() == Some(&Some(&[0])),
        });
        layouts.into_iter().filter(|layout| layout.fits(lines))
    }

    /// Such counts hardly fit by chance, even among lone numbers.
    fn is_counted_twice(self) -> bool {
        self.has_total && self.counts == Counts::Above
    }

    /// The lines between the total and the closing zero.
    fn body<'a, 'n>(self, lines: &'a [Numbers<'n>]) -> &'a [Numbers<'n>] {
        let end = lines.len() - usize::from(self.has_closing_zero);
        lines
            .get(usize::from(self.has_total)..end)
            .unwrap_or_default()
    }

    fn fits(self, lines: &[Numbers<'_>]) -> bool {
        let body = self.body(lines);
        let (count, are_right) = match self.counts {
            Counts::Above => {
                let (pairs, odd) = body.as_chunks::<2>();
                let is_right = |pair: &[Numbers<'_>; 2]| match *pair {
                    [Some(&[count]), heaps] => {
                        heaps.is_none_or(|heaps| count == heaps.len() as u64)
                    }
                    _ => false,
                };
                (pairs.len(), odd.is_empty() && pairs.iter().all(is_right))
            }
            Counts::Before => {
                let is_right = |line: &&[u64]| line.len() > 1 && line[0] == line.len() as u64 - 1;
                (body.len(), body.iter().flatten().all(is_right))
            }
            Counts::Nowhere => (body.len(), true),
        };
        count > 0 && are_right && (!self.has_total || lines[0] == Some(&[count as u64]))
    }

    /// One line such as `2 3 5`, or two of one length, may fit by chance.
    fn is_likely(self, lines: &[Numbers<'_>]) -> bool {
        let lengths = self.body(lines).iter().flatten().map(|line| line.len());
        let is_telling = lengths.clone().count() > 2 || lengths.clone().min() != lengths.max();
        self.counts != Counts::Before || self.has_closing_zero || is_telling
    }

    fn drop_counts(self, positions: &mut Positions) {
        positions.truncate(positions.len() - usize::from(self.has_closing_zero));
        positions.drain(..usize::from(self.has_total));
        match self.counts {
            Counts::Above => *positions = positions.drain(..).skip(1).step_by(2).collect(),
            Counts::Before => positions
                .iter_mut()
                .flatten()
                .for_each(|position| _ = position.heaps.remove(0)),
            Counts::Nowhere => {}
        }
    }
}
