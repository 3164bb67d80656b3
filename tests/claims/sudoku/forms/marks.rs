//! Bars, cells that are marked even or odd, and units of other shapes.

use super::Form;
use crate::sudoku::argument::ensure;
use crate::sudoku::board::Board;
use crate::sudoku::sets::{common, distinct, every, same, those, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "bar",
        english: "A bar joins {cell} to the {digit} in {other:cell}, so it is one more or one \
                  less.",
        turkish: "{cell} karesiyle {other:cell} {digit} arasında çubuk var; oraya onun bir \
                  fazlası ya da bir eksiği gelir.",
        check: |step, said| {
            ensure!(step.board.has_bar(said.one("cell"), said.one("other")));
            ensure!(step.board.digits_in(&said["other"]) == said["digit"]);
            step.leave_only(&said["cell"], &beside(&said["digit"]));
            Ok(())
        },
    },
    Form {
        id: "across-bar",
        english: "A bar joins it to {cells}, which must be one more or one less.",
        turkish: "{cells} ile arasında çubuk var; oraya onun bir fazlası ya da bir eksiği \
                  gelir.",
        check: |step, said| {
            let it = step.last("cell-is")?;
            ensure!(every(&said["cells"], |cell| step
                .board
                .has_bar(it.one("cell"), cell)));
            step.leave_only(&said["cells"], &beside(&it["digits"]));
            Ok(())
        },
    },
    Form {
        id: "across-no-bar",
        english: "No bar joins it to {cells}, so the digit there is neither the same, nor one \
                  more, nor one less.",
        turkish: "{cells} ile arasında çubuk yok; oraya ne aynı rakam gelebilir, ne bir \
                  fazlası, ne de bir eksiği.",
        check: |step, said| {
            let board = step.board.clone();
            let it = step.last("cell-is")?;
            ensure!(every(&said["cells"], |cell| board.lacks_bar(it.one("cell"), cell)));
            let is_near = |digit: usize| every(&it["digits"], |its| its.abs_diff(digit) <= 1);
            step.rule_out(&said["cells"], &those(&board.digits(), is_near));
            Ok(())
        },
    },
    Form {
        id: "run",
        english: "Bars join {cells} in a row. No digit may come back, so they count up or \
                  down.",
        turkish: "{cells} çubuklarla art arda bağlı. Aynı rakama dönülemeyeceği için birer \
                  birer artar ya da azalırlar.",
        check: |step, said| {
            let board = step.board.clone();
            let cells = &said["cells"];
            ensure!(cells.windows(2).all(|pair| board.has_bar(pair[0], pair[1])));
            ensure!(cells.windows(3).all(|three| board.sees(three[0], three[2])));
            let digits = board.digits();
            let both_ways = |run: &[usize]| [run.to_vec(), run.iter().rev().copied().collect()];
            let mut runs: Vec<Vec<usize>> =
                digits.windows(cells.len()).flat_map(both_ways).collect();
            runs.retain(|run| {
                cells
                    .iter()
                    .zip(run)
                    .all(|(&cell, digit)| board.possible(&[cell]).contains(digit))
            });
            step.ways = (cells.to_vec(), runs);
            Ok(())
        },
    },
    Form {
        id: "runs",
        english: "Only {runs} still fits.",
        turkish: "Yalnızca {runs} sığıyor.",
        check: |step, said| {
            let (named, runs) = (said.items("runs"), &step.ways.1);
            ensure!(named.len() == runs.len() && runs.iter().all(|run| named.contains(run)));
            Ok(())
        },
    },
    Form {
        id: "marked",
        english: "{cells} [is|are] marked {parity}, which rules out every {other:parity} \
                  digit.",
        turkish: "{cells} [karesi|kareleri] {parity} olarak işaretli; oraya {other:parity} \
                  rakam gelemez.",
        check: |step, said| {
            let board = step.board.clone();
            let marked = [&board.rules.even, &board.rules.odd][said.one("parity")];
            ensure!(within(&said["cells"], marked) && said["parity"] != said["other"]);
            step.rule_out(&said["cells"], &digits_of(&board, said.one("other")));
            Ok(())
        },
    },
    Form {
        id: "parity-count",
        english: "In {unit}, {cells} can only be {parity}. They use up its {parity} digits, so \
                  its other cells are {other:parity}.",
        turkish: "{unit} {cells} kareleri {parity} olmak zorunda. Oradaki bütün {parity} \
                  rakamları bunlar alır; öteki kareler {other:parity}tir.",
        check: |step, said| {
            let board = step.board.clone();
            let (unit, digits) = (
                board.unit(said.one("unit")),
                digits_of(&board, said.one("parity")),
            );
            let marked = [&board.rules.even, &board.rules.odd][said.one("parity")];
            ensure!(within(
                &board.possible(&without(&said["cells"], marked)),
                &digits
            ));
            ensure!(
                said["parity"] != said["other"]
                    && same(&common(unit, &said["cells"]), &said["cells"])
            );
            // Cells that are filled need not be named.
            let filled = common(&board.digits_in(&without(unit, &said["cells"])), &digits);
            ensure!(said["cells"].len() + filled.len() == digits.len());
            step.rule_out(&without(unit, &said["cells"]), &digits);
            Ok(())
        },
    },
    Form {
        id: "sight",
        english: "A cell that sees them all cannot be {digit}.",
        turkish: "Bunların hepsini birden gören kare {digit} olamaz.",
        check: |step, said| {
            let places = step.last("places")?;
            let unit = step.board.unit(places.one("unit"));
            ensure!(places["digit"] == said["digit"]);
            ensure!(same(
                &step.cells_left(unit, said.one("digit")),
                &places["cells"]
            ));
            step.one_of(said.one("digit"), &places["cells"]);
            Ok(())
        },
    },
    Form {
        id: "leftovers",
        english: "[{count} region holds|Together, {count} regions hold] the same digits as \
                  {units}, and [covers it|cover them] but for {inside:cells}. [It sticks|They \
                  stick] out at {outside:cells} instead.",
        turkish: "{units} ile oradaki {count} bölgede aynı rakamlar var. Bölge sınırı \
                  {inside:cells} dışarıda bırakıyor, buna karşılık {outside:cells} taşıyor.",
        check: |step, said| {
            let board = &step.board;
            let lines = board.cells_of(&said["units"]);
            ensure!(within(&said["inside"], &lines) && common(&said["outside"], &lines).is_empty());
            let covered = [&without(&lines, &said["inside"]), &said["outside"]].concat();
            let regions = distinct(covered.iter().map(|&cell| board.rules.regions[cell]));
            ensure!(said.counts("count", regions.len()) && regions.len() == said["units"].len());
            ensure!(distinct(covered).len() == lines.len());
            Ok(())
        },
    },
    Form {
        id: "same-digits",
        english: "So what is left out and what sticks out hold the same digits, and both allow \
                  only {digits}.",
        turkish: "Öyleyse artan karelerle taşan karelerde aynı rakamlar var; iki tarafa da \
                  yalnızca {digits} gelebiliyor.",
        check: |step, said| {
            let board = step.board.clone();
            let cells = step.last("leftovers")?;
            let (inside, outside) = (&cells["inside"], &cells["outside"]);
            ensure!(common(&board.possible(inside), &board.possible(outside)) == said["digits"]);
            step.leave_only(&[inside, outside].concat(), &said["digits"]);
            Ok(())
        },
    },
];

fn beside(digits: &[usize]) -> Vec<usize> {
    distinct(digits.iter().flat_map(|digit| [digit - 1, digit + 1]))
}

fn digits_of(board: &Board, parity: usize) -> Vec<usize> {
    those(&board.digits(), |digit| digit % 2 == parity)
}
