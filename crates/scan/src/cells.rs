//! Turns a grid upright, and asks the network about each of its cells.

use crate::gray::Pyramid;
use crate::mesh::Mesh;
use crate::network::Opinion;
use crate::patches::{Cutter, Patch, inner_quantiles};
use crate::point::{Quad, quantile};

/// The cells with the most ink, which are asked which way is up.
const VOTERS: usize = 14;

/// A cell that is less plain than this is looked at again, from other places.
const PLAIN: f32 = 0.9995;

/// How far it is moved for that, in cells.
const SHIFTS: [(f32, f32); 4] = [(0.05, 0.02), (-0.02, 0.05), (-0.05, -0.02), (0.02, -0.05)];

/// An upright grid, with the patch of each cell and the network's opinion of it.
pub(crate) struct Cells {
    pub(crate) mesh: Mesh,
    pub(crate) patches: Vec<Patch>,
    pub(crate) opinions: Vec<Opinion>,
}

impl Cells {
    pub(crate) fn of(pyramid: &Pyramid, mut mesh: Mesh) -> Self {
        let (mut cutter, mut patches) = Cutter::new(pyramid, &mesh);
        let turns = quarter_turns(&patches);
        if turns > 0 {
            for _ in turns..4 {
                mesh = mesh.turned();
            }
            (cutter, patches) = Cutter::new(pyramid, &mesh);
        }
        let opinions = mesh
            .cells()
            .zip(&patches)
            .map(|(cell, patch)| opinion_of(cell, patch, &cutter));
        Self {
            opinions: opinions.collect(),
            mesh,
            patches,
        }
    }

    /// A screen's paper has no grain.
    pub(crate) fn is_screenshot(&self) -> bool {
        let grain = |patch: &Patch| {
            let [low, high] = inner_quantiles(patch, [0.2, 0.5]);
            high - low
        };
        quantile(&mut Vec::from_iter(self.patches.iter().map(grain)), 0.6) < 0.002
    }
}

/// By how many quarters the digits have been turned anticlockwise.
fn quarter_turns(patches: &[Patch]) -> usize {
    let mut inks: Vec<_> = patches
        .iter()
        .map(|patch| (inner_quantiles(patch, [0.92])[0], patch))
        .collect();
    inks.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut votes = [0.0; 4];
    for &(ink, patch) in inks.iter().take(VOTERS) {
        // A small grid has fewer digits than there are voters.
        if ink > 0.4 * inks[0].0 {
            for (vote, chance) in votes.iter_mut().zip(Opinion::of(patch).turns) {
                *vote += libm::logf(chance + 0.01);
            }
        }
    }
    (0..4)
        .rev()
        .max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
        .unwrap_or(0)
}

fn opinion_of(cell: Quad, patch: &Patch, cutter: &Cutter<'_>) -> Opinion {
    let first = Opinion::of(patch);
    let is_kind_plain = first.any_digit() < 0.5 || first.written.max(1.0 - first.written) > 0.99;
    if first.likeliest().1 > PLAIN && is_kind_plain {
        return first;
    }
    let mut opinions = vec![first];
    for (across, down) in SHIFTS {
        let step = cell.at(0.5 + across, 0.5 + down) - cell.middle();
        opinions.push(Opinion::of(
            &cutter.patch(Quad(cell.0.map(|corner| corner + step))),
        ));
    }
    Opinion::mean(&opinions)
}
