//! What the digits on the board rule out, as singles and the first patterns tell it.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::names::KINDS;
use crate::sudoku::sets::{common, every, some, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "full-house",
        english: "{cell} is the only empty cell in {unit}.",
        turkish: "{unit} boş kalan tek kare {cell}.",
        check: |step, said| {
            let board = step.board.clone();
            let unit = board.unit(said.one("unit"));
            ensure!(board.empty(unit) == said["cell"]);
            step.rule_out(unit, &board.digits_in(unit));
            Ok(())
        },
    },
    Form {
        id: "missing",
        english: "{unit} lacks only {digits}.",
        turkish: "{unit} yalnızca {digits} eksik.",
        check: |step, said| {
            let board = step.board.clone();
            let unit = board.unit(said.one("unit"));
            ensure!(without(&board.digits(), &board.digits_in(unit)) == said["digits"]);
            step.leave_only(unit, &said["digits"]);
            Ok(())
        },
    },
    Form {
        id: "blocked",
        english: "{unit} has its {digit} in {at:cell}, so {cell} cannot be {digit}.",
        turkish: "{unit} zaten {digit} olduğu için ({at:cell}) {cell} karesine {digit} gelemez.",
        check: |step, said| {
            let board = step.board.clone();
            let cells = [said.one("at"), said.one("cell")];
            ensure!(within(&cells, board.unit(said.one("unit"))));
            ensure!(
                board.digits_in(&cells) == said["digit"] && board.empty(&cells) == said["cell"]
            );
            step.rule_out(&said["cell"], &said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "blocked-in-cage",
        english: "{cell} cannot be {digit}, since its cage has one already.",
        turkish: "{cell} {digit} gelemez, çünkü kafesinde zaten var.",
        check: |step, said| {
            let board = step.board.clone();
            let (cage, _) = board.cage(said.one("cell"))?;
            ensure!(within(&said["digit"], &board.digits_in(cage)));
            ensure!(board.empty(&said["cell"]) == said["cell"]);
            step.rule_out(&said["cell"], &said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "needs",
        english: "{unit} still needs its {digit}.",
        turkish: "{unit} henüz {digit} yok.",
        check: |step, said| {
            let board = &step.board;
            ensure!(!within(
                &said["digit"],
                &board.digits_in(board.unit(said.one("unit")))
            ));
            Ok(())
        },
    },
    Form {
        id: "closes",
        english: "The digit {digit} already stands in {in:in_units} ({cells}), so [that {kind} cannot|those \
                  lines cannot|none of those can] have another.",
        turkish: "{in:in_units} zaten {digit} olduğu için ({cells}) [bu {kind}|bu çizgilere|bunların \
                  hiçbirine] bir {digit} daha gelemez.",
        check: |step, said| {
            let board = step.board.clone();
            let closed = board.cells_of(&said["in"]);
            match (&said["in"], &said["kind"]) {
                (&[unit], &[kind]) => ensure!(KINDS[kind].1.contains(&board.kind(unit))),
                (units, kind) => ensure!(units.len() > 1 && kind.is_empty()),
            }
            ensure!(every(&said["cells"], |cell| board.filled[cell]
                == said.one("digit")));
            ensure!(within(&said["cells"], &closed));
            ensure!(every(&said["in"], |unit| !common(
                board.unit(unit),
                &said["cells"]
            )
            .is_empty()));
            step.rule_out(&closed, &said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "erased-from-cells",
        english: "{digits} is crossed out in {cells}.",
        turkish: "{cells} için {digits} ihtimali elendi.",
        check: |step, said| erased(step, &said["cells"], &said["digits"]),
    },
    Form {
        id: "one-left",
        english: "That leaves one cell.",
        turkish: "Geriye tek kare kalıyor.",
        check: |step, _| {
            let board = &step.board;
            let needs = step.last("needs")?;
            let unit = board.unit(needs.one("unit"));
            ensure!(step.cells_left(unit, needs.one("digit")).len() == 1);
            Ok(())
        },
    },
    Form {
        id: "look-at-cell",
        english: "Look at {cell}.",
        turkish: "{cell} karesine bak.",
        check: |step, said| {
            ensure!(step.board.filled[said.one("cell")] == 0);
            Ok(())
        },
    },
    Form {
        id: "unit-has",
        english: "its {kind} has {digits}[;|.]",
        turkish: "{kind} {digits}[;| zaten var.]",
        check: |step, said| {
            let board = step.board.clone();
            let cell = step.last("look-at-cell")?.one("cell");
            let kinds = KINDS[said.one("kind")].1.iter();
            let mut units = kinds.flat_map(|&kind| board.around(cell, kind));
            ensure!(units.any(|unit| within(&said["digits"], &board.digits_in(unit))));
            step.rule_out(&[cell], &said["digits"]);
            Ok(())
        },
    },
    Form {
        id: "erased-there",
        english: "{digits} [is|are] crossed out there.",
        turkish: "{digits} [ihtimali|ihtimalleri] de elendi.",
        check: |step, said| {
            let look = step.last("look-at-cell")?;
            erased(step, &look["cell"], &said["digits"])
        },
    },
];

/// An earlier step took these candidates away. One that a digit on the board rules out was never
/// there to be erased, and a reader would look for that step in vain.
fn erased(step: &mut Argument, cells: &[usize], digits: &[usize]) -> Verdict {
    step.rule_out(cells, digits);
    let board = &step.board;
    ensure!(board.empty(cells) == cells);
    ensure!(common(&board.candidates_of(cells), digits).is_empty());
    let is_plain_to_see =
        |cell: usize| !common(&board.digits_in(&board.peers[cell]), digits).is_empty();
    ensure!(!some(cells, is_plain_to_see));
    Ok(())
}
