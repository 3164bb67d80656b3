//! Why a step holds, in sentences that name its own cells. They stop short of the result.

mod cages;
mod chains;
mod forcing;
mod groups;
mod marks;
pub(super) mod phrases;
pub(super) mod sets;
mod single_digit;
pub(super) mod singles;
mod uniqueness;
mod wings;

use super::closings::Closed;
use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Pattern, Position, Step};

pub(super) fn of(step: &Step, position: &Position, voice: Voice) -> Vec<String> {
    let size = position.size();
    let closed = || {
        Closed::of(&step.pattern, position)
            .iter()
            .flat_map(|closed| closed.sentences(position, voice))
            .collect::<Vec<_>>()
    };
    match &step.pattern {
        Pattern::FullHouse { unit, cell } => singles::full_house(*unit, *cell, size, voice),
        Pattern::MissingDigits {
            line,
            cell,
            missing,
            blockers,
        } => singles::missing_digits(*line, *cell, *missing, blockers, position, voice),
        Pattern::HiddenSingle { unit, digit, .. } => {
            singles::hidden(*unit, *digit, closed(), size, voice)
        }
        Pattern::NakedSingle {
            cell,
            ruled_out,
            in_cage,
            erased,
        } => singles::naked(*cell, ruled_out, *in_cage, *erased, voice),

        Pattern::Intersection {
            digit,
            source,
            target,
            cells,
        } => [
            closed(),
            sets::intersection(*digit, *source, *target, cells, size, voice),
        ]
        .concat(),
        Pattern::NakedSet {
            units,
            cells,
            digits,
        } => sets::naked(units, cells, *digits, position, voice),
        Pattern::HiddenSet {
            unit,
            cells,
            digits,
        } => [closed(), sets::hidden(*unit, cells, *digits, size, voice)].concat(),
        Pattern::AlmostLockedSets { sets, restricted } => {
            sets::almost_locked(sets, *restricted, &step.eliminations, voice)
        }
        Pattern::SueDeCoq {
            core,
            units,
            helpers,
            digits,
        } => sets::sue_de_coq(core, *units, helpers, *digits, size, voice),

        Pattern::Fish {
            digit,
            bases,
            covers,
            cells,
            fins,
        } => single_digit::fish(*digit, bases, covers, cells, fins, voice),
        Pattern::EmptyRectangle {
            digit,
            square,
            arms,
            unit,
            pair,
            ..
        } => single_digit::empty_rectangle(*digit, *square, *arms, *unit, *pair, size, voice),
        Pattern::Colours {
            digit,
            sides,
            clash,
            ..
        } => single_digit::colours(*digit, sides, *clash, voice),

        Pattern::Chain { nodes, reasons } => {
            chains::chain(step.technique, nodes, reasons, size, voice)
        }
        Pattern::RemotePairs { cells, digits } => chains::remote_pairs(cells, *digits, voice),

        Pattern::GroupChain {
            nodes,
            bonds,
            is_loop,
        } => groups::chain(nodes, bonds, *is_loop, size, voice),
        Pattern::SetChain { sets, links } => {
            groups::set_chain(sets, links, &step.eliminations, voice)
        }
        Pattern::Blossom { stem, petals } => {
            groups::blossom(*stem, petals, &step.eliminations, voice)
        }
        Pattern::TwoColourings {
            digit,
            sides,
            sees_both,
            ..
        } => single_digit::two_colourings(*digit, sides, *sees_both, voice),
        Pattern::Dual { halves } => [
            of(&halves[0], position, voice),
            vec![say!(voice.words(), "why-dual")],
            of(&halves[1], position, voice),
        ]
        .concat(),
        Pattern::Places { digit, cells, .. } => {
            [closed(), singles::places(*digit, cells, voice)].concat()
        }

        Pattern::Wing {
            pivot,
            digits,
            pincers,
            digit,
        } => wings::wing(*pivot, *digits, *pincers, *digit, voice),
        Pattern::WWing {
            ends,
            digit,
            linking,
            unit,
            bridge,
        } => wings::w_wing(ends, *digit, *linking, *unit, bridge, size, voice),

        Pattern::Rectangle {
            cells,
            digits,
            roof,
            way_out,
        } => uniqueness::rectangle(cells, *digits, roof, way_out, size, voice),
        Pattern::Avoidable {
            cells,
            digits,
            open,
            extra,
        } => uniqueness::avoidable(cells, *digits, open, *extra, voice),
        Pattern::Bug { cell, digit } => uniqueness::bug(*cell, *digit, voice),

        Pattern::Contradiction {
            assumption,
            consequences,
            dead_end,
        } => forcing::contradiction(*assumption, consequences, *dead_end, size, voice),
        Pattern::Nested {
            assumption,
            deductions,
            dead_end,
        } => forcing::nested(*assumption, deductions, *dead_end, size, voice),
        Pattern::Search { cell, candidates } => forcing::search(*cell, *candidates, voice),

        Pattern::Cage {
            cells,
            open,
            sum,
            rest,
            sets,
            claimed,
        } => cages::cage(cells, open, [*sum, *rest], sets, *claimed, voice),
        Pattern::Balance {
            units,
            inside,
            outside,
            difference,
            open,
            rest,
        } => cages::balance(
            units,
            [inside, outside],
            open,
            [*difference, *rest],
            size,
            voice,
        ),

        Pattern::BarEnd {
            cell,
            neighbour,
            ruled_out,
        } => marks::bar_end(*cell, *neighbour, *ruled_out, position, voice),
        Pattern::Neighbours {
            cell,
            digits,
            others,
            has_bar,
        } => marks::neighbours(*cell, *digits, others, *has_bar, voice),
        Pattern::Run { cells, runs } => marks::run(cells, runs, voice),
        Pattern::Marked { parity, cells } => marks::marked(*parity, cells, voice),
        Pattern::ParityCount {
            unit,
            parity,
            cells,
        } => marks::parity_count(*unit, *parity, cells, size, voice),
        Pattern::Sight { unit, digit, cells } => {
            [closed(), marks::sight(*unit, *digit, cells, size, voice)].concat()
        }
        Pattern::Leftovers {
            lines,
            inside,
            outside,
            digits,
        } => marks::leftovers(lines, [inside, outside], *digits, voice),
    }
}
