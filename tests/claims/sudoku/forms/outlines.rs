//! What `check` says of regions and cages, and the corrections that it offers for them.

use super::Form;
use super::repairs::amends;
use crate::oracle::sudoku::Sudoku;
use crate::sudoku::argument::ensure;
use crate::sudoku::board::Board;
use crate::sudoku::puzzle::Kind;
use crate::sudoku::sets::{those, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "region-size",
        english: "The region at {cell} has {count:number} [cell|cells], and needs {side:number}.",
        turkish: "{cell} karesinin bölgesinde {count:number} kare var; {side:number} olmalı.",
        check: |step, said| {
            let board = &step.board;
            let region = board.around(said.one("cell"), Kind::Region)[0];
            ensure!(region.len() == said.one("count") && board.side == said.one("side"));
            ensure!(region.len() != board.side);
            Ok(())
        },
    },
    Form {
        id: "cut-off",
        english: "The [cell|cells] {cells} [is|are] cut off from the rest of [its region|their regions].",
        turkish: "{cells} [karesi, bölgesinin|kareleri, bölgelerinin] geri kalanından kopuk.",
        check: |step, said| {
            let board = &step.board;
            for &cell in &said["cells"] {
                let rest = without(board.around(cell, Kind::Region)[0], &said["cells"]);
                ensure!(!rest.is_empty() && !rest.iter().any(|&other| touch(board, cell, other)));
            }
            Ok(())
        },
    },
    Form {
        id: "cage-size",
        english: "The cage at {cell} has {count:number} cells, but there are only {side:number} different digits.",
        turkish: "{cell} karesinin kafesinde {count:number} kare var, oysa yalnızca {side:number} farklı rakam var.",
        check: |step, said| {
            let board = &step.board;
            let (cage, _) = board.cage(said.one("cell"))?;
            ensure!(cage.len() == said.one("count") && board.side == said.one("side"));
            ensure!(cage.len() > board.side);
            Ok(())
        },
    },
    Form {
        id: "cage-out-of-range",
        english: "The cage at {cell} has the sum {sum:number}, but its cells can only make {least:number} to {most:number}.",
        turkish: "{cell} karesinin kafesinde toplam {sum:number} yazıyor, oysa bu karelerin toplamı en az \
                  {least:number}, en çok {most:number} olabilir.",
        check: |step, said| {
            let board = &step.board;
            let [sum, least, most] = ["sum", "least", "most"].map(|name| said.one(name));
            let is_so = |(cells, its): &(Vec<usize>, u32)| {
                cells.contains(&said.one("cell"))
                    && *its as usize == sum
                    && (1..=board.side).take(cells.len()).sum::<usize>() == least
                    && (1..=board.side).rev().take(cells.len()).sum::<usize>() == most
            };
            ensure!(board.rules.cages.iter().any(is_so) && !(least..=most).contains(&sum));
            Ok(())
        },
    },
    Form {
        id: "overlap",
        english: "Two cages hold {cell}.",
        turkish: "{cell} karesi iki kafeste birden.",
        check: |step, said| {
            ensure!(step.board.around(said.one("cell"), Kind::Cage).len() == 2);
            Ok(())
        },
    },
    Form {
        id: "uncaged",
        english: "The sums add up to a whole grid, but no cage holds {cells}.",
        turkish: "Toplamlar bütün tabloya yetiyor, ama {cells} hiçbir kafeste değil.",
        check: |step, said| {
            let board = &step.board;
            let [of_cages, of_grid] = totals(board);
            ensure!(of_cages == of_grid);
            ensure!(those(&board.cells(), |cell| board.cage(cell).is_err()) == said["cells"]);
            Ok(())
        },
    },
    Form {
        id: "total",
        english: "The sums add up to {cages:number}, but the digits of a whole grid add up to {grid:number}.",
        turkish: "Kafeslerin toplamı {cages:number}, oysa bütün tablodaki rakamların toplamı {grid:number}.",
        check: |step, said| {
            let board = &step.board;
            ensure!(totals(board) == [said.one("cages"), said.one("grid")]);
            ensure!(said["cages"] != said["grid"]);
            ensure!(those(&board.cells(), |cell| board.cage(cell).is_err()).is_empty());
            Ok(())
        },
    },
    Form {
        id: "none-found",
        english: "No single correction was found that leaves exactly one solution. Compare the digits, the \
                  outlines and the marks with your source, and see that no rule is missing.",
        turkish: "Tek başına yeten bir düzeltme bulunamadı. Rakamları, çizgileri ve işaretleri kaynağınla \
                  karşılaştır; eksik bir kural olup olmadığına da bak.",
        check: |step, _| {
            ensure!(!step.board.is_classic());
            Ok(())
        },
    },
    Form {
        id: "repair-join-region",
        english: "Move {cell} into the region of {other:cell}.",
        turkish: "{cell} karesini {other:cell} karesinin bölgesine al.",
        check: |step, said| {
            amends(&step.board, |rules| {
                rules.regions[said.one("cell")] = rules.regions[said.one("other")]
            })
        },
    },
    Form {
        id: "repair-swap-regions",
        english: "Swap the regions of {cell} and {other:cell}.",
        turkish: "{cell} ile {other:cell} karelerinin bölgelerini değiş tokuş et.",
        check: |step, said| {
            amends(&step.board, |rules| {
                rules.regions.swap(said.one("cell"), said.one("other"))
            })
        },
    },
    Form {
        id: "repair-join-cage",
        english: "Move {cell} into the cage of {other:cell}.",
        turkish: "{cell} karesini {other:cell} karesinin kafesine al.",
        check: |step, said| {
            amends(&step.board, |rules| {
                uncage(rules, said.one("cell"));
                let cages = rules.cages.iter_mut();
                for (cells, _) in cages.filter(|(cells, _)| cells.contains(&said.one("other"))) {
                    cells.push(said.one("cell"));
                }
            })
        },
    },
    Form {
        id: "repair-leave-cage",
        english: "Take {cell} out of the cage of {other:cell}.",
        turkish: "{cell} karesini {other:cell} karesinin kafesinden çıkar.",
        check: |step, said| {
            ensure!(
                step.board
                    .cage(said.one("other"))?
                    .0
                    .contains(&said.one("cell"))
            );
            amends(&step.board, |rules| uncage(rules, said.one("cell")))
        },
    },
    Form {
        id: "repair-swap-cages",
        english: "Swap the cages of {cell} and {other:cell}.",
        turkish: "{cell} ile {other:cell} karelerinin kafeslerini değiş tokuş et.",
        check: |step, said| {
            let [one, other] = [said.one("cell"), said.one("other")];
            amends(&step.board, |rules| {
                let cells = rules.cages.iter_mut().flat_map(|(cells, _)| cells);
                for cell in cells.filter(|cell| [one, other].contains(cell)) {
                    *cell = one + other - *cell;
                }
            })
        },
    },
];

pub(crate) fn touch(board: &Board, one: usize, other: usize) -> bool {
    let side = board.side;
    (one / side).abs_diff(other / side) + (one % side).abs_diff(other % side) == 1
}

fn totals(board: &Board) -> [usize; 2] {
    let of_cages = board.rules.cages.iter().map(|&(_, sum)| sum as usize).sum();
    [of_cages, board.side * board.digits().iter().sum::<usize>()]
}

fn uncage(rules: &mut Sudoku, cell: usize) {
    for (cells, _) in &mut rules.cages {
        cells.retain(|&other| other != cell);
    }
}
