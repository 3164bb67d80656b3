//! Why a step holds, in sentences that name its own cells. They stop short of the result.

mod cages;
mod chains;
mod forcing;
mod groups;
mod marks;
mod match_every;
mod phrases;
mod sets;
mod single_digit;
mod singles;
mod uniqueness;
mod wings;

use super::{closings::Closed, voice::Voice};
use crate::say;
use hamle_sudoku::{Position, Step};
use match_every::match_every;

pub(super) fn of(step: &Step, position: &Position, v: Voice) -> Vec<String> {
    let size = position.size();
    let closed = || {
        Closed::of(&step.pattern, position)
            .iter()
            .flat_map(|own| own.sentences(position, v))
            .collect::<Vec<_>>()
    };
    match_every!(Pattern in &step.pattern, {
        FullHouse { unit, cell } => singles::full_house(*unit, *cell, size, v),
        MissingDigits { line, cell, missing, blockers } =>
            singles::missing_digits(*line, *cell, *missing, blockers, position, v),
        HiddenSingle { unit, digit } => singles::hidden(*unit, *digit, closed(), size, v),
        NakedSingle { cell, ruled_out, in_cage, erased } =>
            singles::naked(*cell, ruled_out, *in_cage, *erased, v),

        Intersection { digit, source, target, cells } =>
            [closed(), sets::intersection(*digit, *source, *target, cells, size, v)].concat(),
        NakedSet { units, cells, digits } => sets::naked(units, cells, *digits, position, v),
        HiddenSet { unit, cells, digits } =>
            [closed(), sets::hidden(*unit, cells, *digits, size, v)].concat(),
        AlmostLockedSets { sets, restricted } =>
            sets::almost_locked(sets, *restricted, &step.eliminations, v),
        SueDeCoq { core, units, helpers, digits } =>
            sets::sue_de_coq(core, *units, helpers, *digits, size, v),

        Fish { digit, bases, covers, cells, fins } =>
            single_digit::fish(*digit, bases, covers, cells, fins, v),
        EmptyRectangle { digit, square, arms, unit, pair } =>
            single_digit::empty_rectangle(*digit, *square, *arms, *unit, *pair, size, v),
        Colours { digit, sides, clash } => single_digit::colours(*digit, sides, *clash, v),

        Chain { nodes, reasons } => chains::chain(step.technique, nodes, reasons, size, v),
        RemotePairs { cells, digits } => chains::remote_pairs(cells, *digits, v),

        GroupChain { nodes, bonds, is_loop } => groups::chain(nodes, bonds, *is_loop, size, v),
        SetChain { sets, links } => groups::set_chain(sets, links, &step.eliminations, v),
        Blossom { stem, petals } => groups::blossom(*stem, petals, &step.eliminations, v),
        TwoColourings { digit, sides, sees_both } =>
            single_digit::two_colourings(*digit, sides, *sees_both, v),
        Dual { halves } =>
            [of(&halves[0], position, v), vec![say!(v.words(), "why-dual")], of(&halves[1], position, v)].concat(),
        Places { digit, cells } => [closed(), singles::places(*digit, cells, v)].concat(),

        Wing { pivot, digits, pincers, digit } => wings::wing(*pivot, *digits, *pincers, *digit, v),
        WWing { ends, digit, linking, unit, bridge } =>
            wings::w_wing(ends, *digit, *linking, *unit, bridge, size, v),

        Rectangle { cells, digits, roof, way_out } =>
            uniqueness::rectangle(cells, *digits, roof, way_out, size, v),
        Avoidable { cells, digits, open, extra } => uniqueness::avoidable(cells, *digits, open, *extra, v),
        Bug { cell, digit } => uniqueness::bug(*cell, *digit, v),

        Contradiction { assumption, consequences, dead_end } =>
            forcing::contradiction(*assumption, consequences, *dead_end, size, v),
        Nested { assumption, deductions, dead_end } =>
            forcing::nested(*assumption, deductions, *dead_end, size, v),
        Search { cell, candidates } => forcing::search(*cell, *candidates, v),

        Cage { cells, open, sum, rest, sets, claimed } =>
            cages::cage(cells, open, [*sum, *rest], sets, *claimed, v),
        Balance { units, inside, outside, difference, open, rest } =>
            cages::balance(units, [inside, outside], open, [*difference, *rest], size, v),

        BarEnd { cell, neighbour, ruled_out } => marks::bar_end(*cell, *neighbour, *ruled_out, v),
        Neighbours { cell, digits, others, has_bar } =>
            marks::neighbours(*cell, *digits, others, *has_bar, v),
        Run { cells, runs } => marks::run(cells, runs, v),
        Marked { parity, cells } => marks::marked(*parity, cells, v),
        ParityCount { unit, parity, cells } => marks::parity_count(*unit, *parity, cells, size, v),
        Sight { unit, digit, cells } =>
            [closed(), marks::sight(*unit, *digit, cells, size, v)].concat(),
        Leftovers { lines, inside, outside, digits } =>
            marks::leftovers(lines, [inside, outside], *digits, v),
    })
}
