//! Intersections, naked and hidden sets, and wings.

use super::Form;
use crate::sudoku::argument::ensure;
use crate::sudoku::board::Fact;
use crate::sudoku::names::KINDS;
use crate::sudoku::sets::{common, distinct, every, same, some, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "places",
        english: "In {unit}, {digit} fits only {cells:or_cells}.",
        turkish: "{unit} {digit} yalnızca {cells:or_cells} karesine gelebilir.",
        check: |step, said| {
            ensure!(same(
                &step.board.places_in(said.one("unit"), said.one("digit")),
                &said["cells"]
            ));
            Ok(())
        },
    },
    Form {
        id: "intersection",
        english: "{count} lie in {unit}, so it gets its {digit} there, and not in any cell \
                  outside this {kind}.",
        turkish: "{count} {unit}. {digit} bunlardan birine gelmek zorunda; öyleyse {unit} bu \
                  {kind} dışındaki karelerine gelemez.",
        check: |step, said| {
            let board = step.board.clone();
            let places = step.last("places")?;
            let (source, cells) = (places.one("unit"), &places["cells"]);
            let target = board.unit(said.one("unit"));
            ensure!(said.counts("count", cells.len()) && said["digit"] == places["digit"]);
            ensure!(
                within(cells, target) && KINDS[said.one("kind")].1.contains(&board.kind(source))
            );
            ensure!(same(
                &step.cells_left(board.unit(source), said.one("digit")),
                cells
            ));
            step.rule_out(&without(target, board.unit(source)), &said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "hold-only",
        english: "{cells} can hold only {digits}.",
        turkish: "{cells} karelerine yalnızca {digits} gelebilir.",
        check: |step, said| {
            let board = &step.board;
            ensure!(board.empty(&said["cells"]) == said["cells"]);
            ensure!(board.candidates_of(&said["cells"]) == said["digits"]);
            for look in step.all("look-at-cell") {
                ensure!(within(&look["cell"], &said["cells"]));
                ensure!(step.digits_left(look.one("cell")) == said["digits"]);
            }
            Ok(())
        },
    },
    Form {
        id: "naked-set",
        english: "These {count} cells use up the {count} digits, so no other cell of \
                  {in:units} can have them.",
        turkish: "Bu {count} rakam bu {count} kareye gelmek zorunda; öyleyse {in:units} öteki \
                  karelerine gelemez.",
        check: |step, said| {
            let board = step.board.clone();
            let set = step.last("hold-only")?;
            ensure!(
                said.counts("count", set["cells"].len())
                    && said.counts("count", set["digits"].len())
            );
            ensure!(every(&said["in"], |unit| within(
                &set["cells"],
                board.unit(unit)
            )));
            step.rule_out(
                &without(&board.cells_of(&said["in"]), &set["cells"]),
                &set["digits"],
            );
            Ok(())
        },
    },
    Form {
        id: "confined",
        english: "So in {unit}, {digits} fit only {cells}.",
        turkish: "Demek ki {unit} {digits} yalnızca {cells} karelerine gelebilir.",
        check: |step, said| {
            let board = &step.board;
            let unit = board.unit(said.one("unit"));
            ensure!(common(&board.digits_in(unit), &said["digits"]).is_empty());
            let left = said["digits"]
                .iter()
                .flat_map(|&digit| step.cells_left(unit, digit));
            ensure!(same(&distinct(left), &said["cells"]));
            Ok(())
        },
    },
    Form {
        id: "hidden-set",
        english: "The {count} digits need {all:count} cells, which leaves no room there for \
                  any other.",
        turkish: "Bu {count} rakam bu {all:count} kareyi doldurur; bu karelere başka rakam \
                  gelemez.",
        check: |step, said| {
            let set = step
                .last("confined")
                .or_else(|_| step.last("written-only-in"))?;
            ensure!(
                said.counts("count", set["digits"].len()) && said.counts("all", set["cells"].len())
            );
            ensure!(said["count"] == said["all"]);
            step.leave_only(&set["cells"], &set["digits"]);
            Ok(())
        },
    },
    Form {
        id: "cell-is",
        english: "{cell} is {digits:or_digits}.",
        turkish: "{cell} [karesine {digits:or_digits} gelir|karesi {digits:or_digits}].",
        check: |step, said| {
            ensure!(step.board.possible(&said["cell"]) == said["digits"]);
            Ok(())
        },
    },
    Form {
        id: "pincer",
        english: "If it is {if:digit}, then {cell} is {digit}.",
        turkish: "{if:digit} gelirse {cell} karesi {digit} olur.",
        check: |step, said| {
            let board = step.board.clone();
            let pivot = step.last("cell-is")?;
            ensure!(board.sees(pivot.one("cell"), said.one("cell")));
            ensure!(same(
                &board.candidates(said.one("cell")),
                &[said.one("if"), said.one("digit")]
            ));
            if let Ok(first) = step.last("pincer") {
                let cases = without(&pivot["digits"], &said["digit"]);
                ensure!(
                    first["digit"] == said["digit"]
                        && same(&cases, &[first.one("if"), said.one("if")])
                );
                let cells = [&pivot, &first, said].map(|sentence| sentence.one("cell"));
                step.facts.push(board.fact(said.one("digit"), &cells));
            }
            Ok(())
        },
    },
    Form {
        id: "w-wing",
        english: "Each of these sees one of the first two cells, so those cannot both be \
                  {digit}.",
        turkish: "Bunların her biri ilk iki kareden birini görüyor; o iki kare birden {digit} \
                  olamaz.",
        check: |step, said| {
            let board = step.board.clone();
            let (ends, bridge) = (step.last("hold-only")?, step.last("places")?);
            let others = without(&ends["digits"], &said["digit"]);
            ensure!(
                ends["cells"].len() == 2 && others.len() == 1 && bridge["digit"] == said["digit"]
            );
            ensure!(every(&bridge["cells"], |cell| some(
                &ends["cells"],
                |end| board.sees(cell, end)
            )));
            step.facts.push(board.fact(others[0], &ends["cells"]));
            Ok(())
        },
    },
    Form {
        id: "same-end",
        english: "So either way {cell} is {digit}, and a cell that sees it cannot be.",
        turkish: "Demek ki iki durumda da {cell} karesinde {digit} var; onu gören bir kare \
                  {digit} olamaz.",
        check: |step, said| {
            let is_it =
                |fact: &Fact| fact.digit == said.one("digit") && within(&fact.cells, &said["cell"]);
            ensure!(step.facts.iter().any(is_it));
            step.one_of(said.one("digit"), &said["cell"]);
            Ok(())
        },
    },
    Form {
        id: "one-of",
        english: "So {cells:or_cells} is {digit}, and a cell that sees {count} cannot be.",
        turkish: "Demek ki {cells:or_cells} karesinde {digit} var; {count} birden gören bir \
                  kare {digit} olamaz.",
        check: |step, said| {
            let is_it =
                |fact: &Fact| fact.digit == said.one("digit") && same(&fact.cells, &said["cells"]);
            ensure!(step.facts.iter().any(is_it));
            ensure!(said.counts("count", said["cells"].len()));
            step.one_of(said.one("digit"), &said["cells"]);
            Ok(())
        },
    },
];
