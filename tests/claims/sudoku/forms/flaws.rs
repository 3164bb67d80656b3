//! What is wrong with a player's entries, or with the puzzle itself.

use super::Form;
use crate::sudoku::argument::ensure;
use crate::sudoku::board::Board;
use crate::sudoku::names::KINDS;
use crate::sudoku::pattern::Said;
use crate::sudoku::puzzle::solve;
use crate::sudoku::sets::{common, every, those, within, without};

pub(crate) const MISTAKES: &[Form] = &[
    Form {
        id: "wrong-entries",
        english: "Your [entry|entries] in {cells} [is|are] wrong. Erase [it|them] first.",
        turkish: "{cells} [karesine yazdığın rakam|karelerine yazdığın rakamlar] yanlış. Önce \
                  [onu|onları] sil.",
        check: |step, said| {
            let board = &step.board;
            let solution = board.solution()?;
            let is_wrong = |cell: usize| ![0, solution[cell]].contains(&board.filled[cell]);
            ensure!(those(&board.cells(), is_wrong) == said["cells"]);
            Ok(())
        },
    },
    Form {
        id: "erased-candidates",
        english: "The right digit is missing from your pencil marks in {cells}.",
        turkish: "{cells} notlarında doğru rakam yok.",
        check: |step, said| {
            let board = &step.board;
            let solution = board.solution()?;
            let is_missing = |cell: usize| {
                let marks = board.record["marks"][cell].as_array();
                marks.is_some_and(|marks| {
                    !marks.is_empty() && !marks.contains(&solution[cell].into())
                })
            };
            ensure!(those(&board.empty(&board.cells()), is_missing) == said["cells"]);
            Ok(())
        },
    },
    Form {
        id: "put-back",
        english: "Put back {candidates}.",
        turkish: "Şu notları geri yaz: {candidates}.",
        check: |step, said| {
            let (erased, solution) = (step.last("erased-candidates")?, step.board.solution()?);
            let right: Vec<Vec<usize>> = erased["cells"]
                .iter()
                .map(|&cell| vec![cell, solution[cell]])
                .collect();
            ensure!(said.items("candidates") == right);
            Ok(())
        },
    },
    Form {
        id: "no-solution",
        english: "This puzzle has no solution.",
        turkish: "Bu bulmacanın çözümü yok.",
        check: |step, _| {
            ensure!(step.board.solutions.is_empty());
            Ok(())
        },
    },
    Form {
        id: "no-clash",
        english: "No two clues clash, but every way of filling it ends in a clash, so a clue \
                  is probably mistyped.",
        turkish: "Verilenler çakışmıyor, ama nasıl doldurursan doldur sonunda çakışma çıkıyor; \
                  büyük olasılıkla bir rakam yanlış yazılmış.",
        check: |step, _| {
            ensure!(clash_count(&step.board) == 0);
            Ok(())
        },
    },
    Form {
        id: "several-solutions",
        english: "This puzzle has more than one solution, so no reasoning can finish it; a \
                  clue is probably missing.",
        turkish: "Bu bulmacanın birden çok çözümü var, bu yüzden akıl yürüterek bitirilemez; \
                  büyük olasılıkla bir rakam eksik yazılmış.",
        check: |step, _| {
            ensure!(step.board.solutions.len() > 1);
            Ok(())
        },
    },
    Form {
        id: "free-choice",
        english: "For example, {cell} can be {one:digit} or {other:digit}.",
        turkish: "Örneğin {cell} karesine hem {one:digit} hem {other:digit} gelebilir.",
        check: |step, said| {
            let board = &step.board;
            ensure!(said["one"] != said["other"] && board.givens[said.one("cell")] == 0);
            for digit in [said.one("one"), said.one("other")] {
                let mut givens = board.givens.clone();
                givens[said.one("cell")] = digit;
                ensure!(!solve(&board.rules, &givens).is_empty());
            }
            Ok(())
        },
    },
];

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "unique",
        english: "This puzzle has exactly one solution.",
        turkish: "Bu bulmacanın tek çözümü var.",
        check: |step, _| {
            ensure!(step.board.solutions.len() == 1);
            Ok(())
        },
    },
    Form {
        id: "multiple",
        english: "This puzzle has several solutions.",
        turkish: "Bu bulmacanın birden çok çözümü var.",
        check: |step, _| {
            ensure!(step.board.solutions.len() > 1);
            Ok(())
        },
    },
    Form {
        id: "all-right",
        english: "Everything that you have written is right; {count} [cell is|cells are] left.",
        turkish: "Yazdıklarının hepsi doğru; {count} kare kaldı.",
        check: |step, said| {
            let board = &step.board;
            let solution = board.solution()?;
            ensure!(every(&board.cells(), |cell| [0, solution[cell]]
                .contains(&board.filled[cell])));
            ensure!(board.empty(&board.cells()).len() == said.one("count"));
            Ok(())
        },
    },
    Form {
        id: "full-and-right",
        english: "The grid is full and right.",
        turkish: "Bütün kareler dolu ve doğru.",
        check: |step, _| {
            let board = &step.board;
            ensure!(board.filled == board.solution()?);
            Ok(())
        },
    },
    Form {
        id: "changes-givens",
        english: "The answer changes the [given|givens] in {cells}.",
        turkish: "Cevapta, {cells} [karesinde verilen rakam|karelerinde verilen rakamlar] \
                  değiştirilmiş.",
        check: |step, said| {
            let board = &step.board;
            let answer =
                crate::sudoku::puzzle::grid(board.record["answer"].as_str().ok_or("no answer")?);
            let is_changed = |cell: usize| {
                board.givens[cell] != 0 && ![0, board.givens[cell]].contains(&answer[cell])
            };
            ensure!(those(&board.cells(), is_changed) == said["cells"]);
            Ok(())
        },
    },
    Form {
        id: "unfinished",
        english: "The answer leaves {count} [cell|cells] empty.",
        turkish: "Cevapta {count} kare boş kalmış.",
        check: |step, said| {
            let board = &step.board;
            ensure!(board.empty(&board.cells()).len() == said.one("count"));
            Ok(())
        },
    },
    Form {
        id: "clash",
        english: "{cells} both hold {digit} in one {kind}.",
        turkish: "{cells} aynı {kind}, ama ikisinde de {digit} var.",
        check: |step, said| {
            let board = &step.board;
            let cells = &said["cells"];
            let kinds = KINDS[said.one("kind")].1.iter();
            let mut units = kinds.flat_map(|&kind| board.around(cells[0], kind));
            ensure!(units.any(|unit| common(unit, cells).len() == 2));
            ensure!(board.digits_in(cells) == [said.one("digit"); 2]);
            Ok(())
        },
    },
    Form {
        id: "more-clashes",
        english: "And {number} more.",
        turkish: "{number} çakışma daha var.",
        check: |step, said| {
            let is_clash = |said: &&Said| said.form == "clash" || said.form.starts_with("broken-");
            let named = step.said.iter().filter(is_clash).count();
            ensure!(named + said.one("number") == clash_count(&step.board));
            Ok(())
        },
    },
    Form {
        id: "broken-mark",
        english: "{cell} is marked {parity}, but holds an {other:parity} digit.",
        turkish: "{cell} karesi {parity} olmalı, ama içinde {other:parity} rakam var.",
        check: |step, said| {
            let board = &step.board;
            let marked = [&board.rules.even, &board.rules.odd][said.one("parity")];
            let digit = board.filled[said.one("cell")];
            ensure!(within(&said["cell"], marked) && said["parity"] != said["other"]);
            ensure!(digit != 0 && digit % 2 == said.one("other"));
            Ok(())
        },
    },
    Form {
        id: "broken-bar",
        english: "{one:cell} and {other:cell} have a bar between them, but do not differ by 1.",
        turkish: "{one:cell} ve {other:cell} arasında çubuk var, ama rakamları ardışık değil.",
        check: |step, said| {
            let board = &step.board;
            let [one, other] = [said.one("one"), said.one("other")];
            ensure!(
                board.has_bar(one, other)
                    && difference(board, one, other).is_some_and(|by| by != 1)
            );
            Ok(())
        },
    },
    Form {
        id: "broken-no-bar",
        english: "{one:cell} and {other:cell} differ by 1, but have no bar between them.",
        turkish: "{one:cell} ve {other:cell} ardışık, ama aralarında çubuk yok.",
        check: |step, said| {
            let board = &step.board;
            let [one, other] = [said.one("one"), said.one("other")];
            ensure!(board.lacks_bar(one, other) && difference(board, one, other) == Some(1));
            Ok(())
        },
    },
    Form {
        id: "broken-cage",
        english: "{one:cell} and {other:cell} hold the same digit in one cage.",
        turkish: "{one:cell} ve {other:cell} aynı kafeste, ama rakamları aynı.",
        check: |step, said| {
            let board = &step.board;
            let [one, other] = [said.one("one"), said.one("other")];
            ensure!(one != other && board.cage(one)?.0.contains(&other));
            ensure!(difference(board, one, other) == Some(0));
            Ok(())
        },
    },
    Form {
        id: "broken-sum",
        english: "The digits in the cage at {cell} come to {found:number}, but all of them \
                  together must make {sum:number}.",
        turkish: "{cell} karesiyle başlayan kafesteki rakamlar {found:number} ediyor; oysa \
                  kafesin tamamı {sum:number} etmeli.",
        check: |step, said| {
            let board = &step.board;
            let (cage, sum) = board.cage(said.one("cell"))?;
            let found: usize = board.digits_in(cage).iter().sum();
            ensure!(cage.iter().min() == said["cell"].first());
            ensure!(sum == said.one("sum") && found == said.one("found"));
            ensure!(breaks_sum(board, cage, sum));
            Ok(())
        },
    },
];

/// How far apart the digits of two filled cells are.
fn difference(board: &Board, one: usize, other: usize) -> Option<usize> {
    match board.digits_in(&[one, other])[..] {
        [one, other] => Some(one.abs_diff(other)),
        _ => None,
    }
}

/// The pairs of cells that see each other and hold one digit, and the broken marks, bars and sums.
fn clash_count(board: &Board) -> usize {
    let mut count = 0;
    for cell in without(&board.cells(), &board.empty(&board.cells())) {
        let digit = board.filled[cell];
        let clashes = |other: usize| match board.filled[other] {
            0 => false,
            its if its == digit => true,
            its => {
                board.neighbours(cell).contains(&other)
                    && board.breaks_bar([cell, other], [digit, its])
            }
        };
        count += those(&board.peers[cell], |other| other > cell && clashes(other)).len();
        count += usize::from([&board.rules.odd, &board.rules.even][digit % 2].contains(&cell));
    }
    let cages = board.rules.cages.iter();
    count
        + cages
            .filter(|(cage, sum)| breaks_sum(board, cage, *sum as usize))
            .count()
}

fn breaks_sum(board: &Board, cage: &[usize], sum: usize) -> bool {
    let found: usize = board.digits_in(cage).iter().sum();
    if board.empty(cage).is_empty() {
        found != sum
    } else {
        found >= sum
    }
}
