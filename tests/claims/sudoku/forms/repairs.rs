//! The corrections that `check` offers. Each is carried out, and the oracle solves the result.

use super::Form;
use crate::oracle::sudoku::Sudoku;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::Board;
use crate::sudoku::pattern::Said;
use crate::sudoku::puzzle::solve;
use crate::sudoku::sets::{same, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "repairs",
        english: "[{count} correction leaves exactly one solution|Each of these {count} \
                  corrections leaves exactly one solution. The likeliest are first; compare \
                  them with your source]:",
        turkish: "[Şu düzeltmeyle tek çözüm kalıyor|Şu {count} düzeltmenin her biriyle tek \
                  çözüm kalıyor. En olası olanlar başta; kaynağınla karşılaştır]:",
        check: |_, _| Ok(()),
    },
    Form {
        id: "too-few",
        english: "It has far too few clues: {number}. Enter the rest.",
        turkish: "Verilen rakam çok az: {number} tane. Kalanları da gir.",
        check: |step, said| {
            let board = &step.board;
            ensure!(board.digits_in(&board.cells()).len() == said.one("number"));
            Ok(())
        },
    },
    Form {
        id: "no-repair",
        english: "No change to one clue leaves exactly one solution, so at least two are wrong \
                  or missing. Compare the grid with your source row by row.",
        turkish: "Tek bir rakamı değiştirmek yetmiyor; en az iki rakam yanlış ya da eksik. \
                  Bulmacayı kaynağınla satır satır karşılaştır.",
        check: |step, _| {
            let board = &step.board;
            for cell in board.cells() {
                ensure!((0..=board.side).all(|digit| mends(board, &[[cell, digit]]).is_err()));
            }
            Ok(())
        },
    },
    Form {
        id: "repair-add",
        english: "Add {new:digit} at {cell}.",
        turkish: "{cell} karesine {new:digit} ekle.",
        check: change,
    },
    Form {
        id: "repair-erase",
        english: "Erase the {old:digit} at {cell}.",
        turkish: "{cell} karesindeki {old:digit} sil.",
        check: change,
    },
    Form {
        id: "repair-change",
        english: "Change the {old:digit} at {cell} to {new:digit}.",
        turkish: "{cell} karesine {old:digit} yerine {new:digit} yaz.",
        check: change,
    },
    Form {
        id: "symmetric",
        english: "That also makes the clues symmetric.",
        turkish: "Böylece verilenler simetrik de olur.",
        check: |step, _| {
            let board = &step.board;
            let repair = step.said.last().ok_or("no repair comes before it")?;
            let mut is_given: Vec<bool> = board.givens.iter().map(|&digit| digit != 0).collect();
            is_given[repair.one("cell")] = !repair["new"].is_empty();
            ensure!(is_symmetric(&is_given, board.side));
            Ok(())
        },
    },
    Form {
        id: "repair-move",
        english: "Move the {digit} from {from:cell} to {to:cell}.",
        turkish: "{from:cell} karesindeki {digit} {to:cell} karesine taşı.",
        check: |step, said| {
            let board = &step.board;
            let [from, to, digit] = ["from", "to", "digit"].map(|name| said.one(name));
            ensure!(board.givens[from] == digit && board.givens[to] == 0);
            mends(board, &[[from, 0], [to, digit]])
        },
    },
    Form {
        id: "repair-swap",
        english: "Swap the digits at {one:cell} and {other:cell}.",
        turkish: "{one:cell} ve {other:cell} karelerindeki rakamların yerini değiştir.",
        check: |step, said| {
            let board = &step.board;
            let [one, other] = [said.one("one"), said.one("other")];
            ensure!(board.empty(&[one, other]).is_empty());
            mends(
                board,
                &[[one, board.givens[other]], [other, board.givens[one]]],
            )
        },
    },
    Form {
        id: "repair-sum",
        english: "Change the sum of the cage at {cell} from {old:number} to {new:number}.",
        turkish: "{cell} karesiyle başlayan kafesin toplamını {old:number} yerine {new:number} \
                  yap.",
        check: |step, said| {
            let board = &step.board;
            let (cage, sum) = board.cage(said.one("cell"))?;
            ensure!(cage.iter().min() == said["cell"].first() && sum == said.one("old"));
            amends(board, |rules| {
                rules.cages.retain(|(cells, _)| cells != cage);
                rules.cages.push((cage.to_vec(), said.one("new") as u32));
            })
        },
    },
    Form {
        id: "repair-bar",
        english: "Put a bar between {one:cell} and {other:cell}.",
        turkish: "{one:cell} ve {other:cell} arasına çubuk koy.",
        check: |step, said| {
            let board = &step.board;
            let bar = [said.one("one"), said.one("other")];
            ensure!(board.lacks_bar(bar[0], bar[1]));
            amends(board, |rules| rules.bars.get_or_insert_default().push(bar))
        },
    },
    Form {
        id: "repair-no-bar",
        english: "Take away the bar between {one:cell} and {other:cell}.",
        turkish: "{one:cell} ve {other:cell} arasındaki çubuğu kaldır.",
        check: |step, said| {
            let board = &step.board;
            let bar = [said.one("one"), said.one("other")];
            ensure!(board.has_bar(bar[0], bar[1]));
            amends(board, |rules| {
                rules
                    .bars
                    .get_or_insert_default()
                    .retain(|other| !same(other, &bar))
            })
        },
    },
    Form {
        id: "repair-mark",
        english: "Mark {cell} as {parity}.",
        turkish: "{cell} karesini {parity} olarak işaretle.",
        check: |step, said| {
            let board = &step.board;
            amends(board, |rules| {
                let mut marked =
                    [&rules.even, &rules.odd].map(|cells| without(cells, &said["cell"]));
                marked[said.one("parity")].push(said.one("cell"));
                [rules.even, rules.odd] = marked;
            })
        },
    },
];

/// Its cells are checked against the two solutions that come with it.
pub(crate) const DIFFERENCES: &[Form] = &[Form {
    id: "solutions-differ",
    english: "Two of the solutions differ only at {cells}:",
    turkish: "Çözümlerden ikisi yalnızca {cells} karelerinde ayrılıyor:",
    check: |_, _| Ok(()),
}];

fn change(step: &mut Argument, said: &Said) -> Verdict {
    let new = said["new"].first().copied().unwrap_or(0);
    ensure!(step.board.digits_in(&said["cell"]) == said["old"]);
    mends(&step.board, &[[said.one("cell"), new]])
}

/// Whether these digits in these cells leave exactly one solution.
fn mends(board: &Board, changes: &[[usize; 2]]) -> Verdict {
    let mut givens = board.givens.clone();
    for &[cell, digit] in changes {
        givens[cell] = digit;
    }
    ensure!(solve(&board.rules, &givens).len() == 1);
    Ok(())
}

pub(super) fn amends(board: &Board, change: impl Fn(&mut Sudoku)) -> Verdict {
    let mut rules = board.rules.clone();
    change(&mut rules);
    ensure!(solve(&rules, &board.givens).len() == 1);
    Ok(())
}

/// Under a half turn, or in a mirror along a middle line or a diagonal.
fn is_symmetric(is_given: &[bool], side: usize) -> bool {
    let images = |cell: usize| {
        let [row, column] = [cell / side, cell % side];
        let [up, back] = [side - 1 - row, side - 1 - column];
        [
            [up, back],
            [row, back],
            [up, column],
            [column, row],
            [back, up],
        ]
        .map(|[row, column]| row * side + column)
    };
    (0..5).any(|kind| (0..side * side).all(|cell| is_given[cell] == is_given[images(cell)[kind]]))
}
