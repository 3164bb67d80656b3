//! Suppositions, which are played out on a second board with nothing but the digits named.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::Board;
use crate::sudoku::pattern::{NO_UNIT, Said};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "suppose",
        english: "Suppose that {cell} is {digit}.",
        turkish: "{cell} karesine {digit} geldiğini varsay.",
        check: |step, said| {
            step.trial = Some(supposing(&step.board, said)?);
            Ok(())
        },
    },
    Form {
        id: "forced",
        english: "That forces, one single after another, {placements}.",
        turkish: "O zaman sırayla şunlar gelmek zorunda: {placements}.",
        check: |step, said| force(trial(step)?, said),
    },
    Form {
        id: "refuted",
        english: "Then {cell} is not {digit}, for that would [force {placements}, and |]leave \
                  no [digit for {dead:cell}|place for {homeless:digit} in {unit}].",
        turkish: "O zaman {cell} karesine {digit} gelemez; gelseydi [sırayla {placements} olur \
                  ve |][{dead:cell} karesine rakam|{unit} {homeless:digit} yer] kalmazdı.",
        check: |step, said| {
            let outer = trial(step)?;
            let mut inner = supposing(outer, said)?;
            outer.erase(said.one("cell"), said.one("digit"));
            force(&mut inner, said)?;
            dead_end(&inner, said)
        },
    },
    Form {
        id: "dead-end",
        english: "But then [no digit fits {dead:cell}|{homeless:digit} has no place in \
                  {unit}].",
        turkish: "Ama bu durumda [{dead:cell} karesine hiçbir rakam gelemez|{unit} \
                  {homeless:digit} yer kalmaz].",
        check: |step, said| {
            dead_end(trial(step)?, said)?;
            let supposed = step.last("suppose")?;
            step.rule_out(&supposed["cell"], &supposed["digit"]);
            Ok(())
        },
    },
    Form {
        id: "search",
        english: "This step is found by search, not by reasoning: each of {digits} is tried in \
                  {cell} and followed to the end.",
        turkish: "Bu adım akıl yürütmeyle değil, aramayla bulundu: {cell} karesinde {digits} \
                  tek tek denendi ve sonuna kadar izlendi.",
        check: |step, said| {
            ensure!(step.board.candidates(said.one("cell")) == said["digits"]);
            Ok(())
        },
    },
];

fn trial(step: &mut Argument) -> Result<&mut Board, String> {
    step.trial.as_mut().ok_or("nothing is supposed".into())
}

fn supposing(board: &Board, said: &Said) -> Result<Board, String> {
    let mut trial = board.clone();
    ensure!(trial.has(said.one("cell"), said.one("digit")));
    place(&mut trial, said.one("cell"), said.one("digit"));
    Ok(trial)
}

/// Under the consecutive rule a supposed digit narrows its neighbours too, with no word of its own.
fn place(trial: &mut Board, cell: usize, digit: usize) {
    trial.place(cell, digit);
    for other in trial.neighbours(cell) {
        for its in trial.candidates(other) {
            if trial.breaks_bar([cell, other], [digit, its]) {
                trial.erase(other, its);
            }
        }
    }
}

fn force(trial: &mut Board, said: &Said) -> Verdict {
    for placement in said.items("placements") {
        let [cell, digit, unit] = [placement[0], placement[1], placement[2]];
        if unit == NO_UNIT {
            ensure!(trial.candidates(cell) == [digit]);
        } else {
            ensure!(trial.places_in(unit, digit) == [cell]);
        }
        place(trial, cell, digit);
    }
    Ok(())
}

fn dead_end(trial: &Board, said: &Said) -> Verdict {
    if said["dead"].is_empty() {
        let possible = trial.possible(trial.unit(said.one("unit")));
        ensure!(!possible.contains(&said.one("homeless")));
    } else {
        ensure!(trial.possible(&said["dead"]).is_empty());
    }
    Ok(())
}
