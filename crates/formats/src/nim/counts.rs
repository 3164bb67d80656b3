//! Contest files count their positions, and the heaps of each. Those numbers are no heaps.

use super::{InputFormat, PositionRecord};
use crate::problem::Warnings;
use crate::{Cause, Problem};

type Positions = Vec<Result<PositionRecord, Box<Problem>>>;

/// Where the number of a position's heaps stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counts {
    Above,
    Before,
    Nowhere,
}

pub(super) fn drop_counts(
    positions: &mut Positions,
    from: Option<InputFormat>,
    warnings: &mut Warnings,
) -> Result<(), Box<Problem>> {
    let is_told = from == Some(InputFormat::Counted);
    // A line that cannot be read fits wherever it stands.
    let lines: Vec<Option<&[u64]>> = positions
        .iter()
        .map(|read| Some(&read.as_ref().ok()?.heaps[..]))
        .collect();
    let has_heaps = lines.iter().flatten().any(|heaps| heaps.len() > 1);
    if from.is_some() && !is_told || !has_heaps && !is_told {
        return Ok(());
    }
    let first_line = positions
        .iter()
        .flatten()
        .next()
        .map_or(1, |first| first.line);
    let has_closing_zero = lines.last() == Some(&Some(&[0]));
    let body = &lines[..lines.len() - usize::from(has_closing_zero)];
    let fitting = [
        (1, Counts::Above),
        (0, Counts::Above),
        (1, Counts::Before),
        (0, Counts::Before),
        (1, Counts::Nowhere),
    ]
    .into_iter()
    .find(|&(skipped, counts)| {
        fits(
            if counts == Counts::Nowhere {
                &lines
            } else {
                body
            },
            skipped,
            counts,
        )
    });
    let Some((skipped, counts)) = fitting else {
        let cause = Cause::OtherFormat {
            format: InputFormat::Counted.id(),
        };
        return if is_told {
            Err(Problem::on_line(first_line, cause))
        } else {
            Ok(())
        };
    };
    // One line such as `2 3 5`, or two, may fit by chance.
    let lengths = || body[skipped..].iter().flatten().map(|heaps| heaps.len());
    let is_sure =
        is_told || has_closing_zero || lengths().count() >= 3 || lengths().min() != lengths().max();
    let cause = match counts {
        Counts::Before if !is_sure => {
            if lengths().count() == 2 {
                warnings.add(|| Problem::on_line(first_line, Cause::LeadingHeaps));
            }
            if skipped == 0 {
                return Ok(());
            }
            positions.drain(..skipped);
            warnings.add(|| Problem::on_line(first_line, Cause::CountSkipped));
            return Ok(());
        }
        Counts::Before => Cause::LeadingCounts,
        _ => Cause::CountSkipped,
    };
    if counts != Counts::Nowhere {
        positions.truncate(positions.len() - usize::from(has_closing_zero));
    }
    positions.drain(..skipped);
    match counts {
        Counts::Above => *positions = positions.drain(..).skip(1).step_by(2).collect(),
        Counts::Before => positions
            .iter_mut()
            .flatten()
            .for_each(|position| _ = position.heaps.remove(0)),
        Counts::Nowhere => {}
    }
    if !is_told {
        warnings.add(|| Problem::on_line(first_line, cause));
    }
    Ok(())
}

/// Whether the counts are right. If one line is `skipped`, it counts the positions.
fn fits(lines: &[Option<&[u64]>], skipped: usize, counts: Counts) -> bool {
    let Some((total, rest)) = lines
        .split_at_checked(skipped)
        .filter(|(_, rest)| !rest.is_empty())
    else {
        return false;
    };
    let (pairs, odd) = rest.as_chunks::<2>();
    let (count, are_right) = match counts {
        Counts::Above => {
            let is_right = |&[count, heaps]: &[Option<&[u64]>; 2]| {
                count.is_some_and(|count| {
                    count.len() == 1 && heaps.is_none_or(|heaps| count[0] == heaps.len() as u64)
                })
            };
            (pairs.len(), odd.is_empty() && pairs.iter().all(is_right))
        }
        Counts::Before => {
            let is_right = |heaps: &&[u64]| heaps.len() > 1 && heaps[0] == heaps.len() as u64 - 1;
            (rest.len(), rest.iter().flatten().all(is_right))
        }
        Counts::Nowhere => (rest.len(), true),
    };
    are_right && total.iter().all(|line| *line == Some(&[count as u64]))
}
