//! Sums of cages, and of the units that cages nearly cover.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::pattern::Said;
use crate::sudoku::sets::{common, distinct, same, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "cage",
        english: "[{cells} is a cage of its own, with the sum|The cage of {cells} adds up to] \
                  {sum:number}.",
        turkish: "{cells} [karesi tek başına bir kafes; toplamı|karelerinden oluşan kafesin \
                  toplamı] {sum:number}.",
        check: |step, said| {
            let board = step.board.clone();
            let (cells, sum) = board.cage(said.one("cells"))?;
            ensure!(same(cells, &said["cells"]) && sum == said.one("sum"));
            find_ways(step, cells, &[], sum as isize);
            Ok(())
        },
    },
    Form {
        id: "cage-filled",
        english: "Its filled cells make {number}.",
        turkish: "Dolu kareleri {number} ediyor.",
        check: |step, said| {
            let digits = step.board.digits_in(&step.last("cage")?["cells"]);
            ensure!(digits.iter().sum::<usize>() == said.one("number"));
            Ok(())
        },
    },
    Form {
        id: "leaves",
        english: "That leaves {number} for {cells}.",
        turkish: "{cells} karelerine toplam {number} kalıyor.",
        check: |step, said| differ_by(step, &said["cells"], &[], said.one("number")),
    },
    Form {
        id: "cage-sets",
        english: "With different digits that still fit there, it can only be {sums}.",
        turkish: "Oraya gelebilen farklı rakamlarla bu ancak {sums} olabilir.",
        check: |step, said| {
            let mut named = said.items("sums").to_vec();
            named.sort();
            ensure!(named == sets_of_digits(step));
            Ok(())
        },
    },
    Form {
        id: "many-sets",
        english: "Write down the {number} sets of different digits that make it and still fit \
                  there.",
        turkish: "Oraya gelebilen farklı rakamlarla bu toplamı veren {number} seçeneği yaz.",
        check: |step, said| {
            ensure!(sets_of_digits(step).len() == said.one("number"));
            Ok(())
        },
    },
    Form {
        id: "unused",
        english: "A candidate that no way of doing so uses can go.",
        turkish: "Hiçbir seçenekte kullanılmayan ihtimaller silinir.",
        check: |step, _| {
            keep_used(step);
            Ok(())
        },
    },
    Form {
        id: "cage-claim",
        english: "Every way has {digits}, so a cell that sees all [its places|places of one of \
                  them] in the cage cannot have it.",
        turkish: "Her seçenekte {digits} var; [bu rakamın|bunlardan birinin] kafesteki bütün \
                  yerlerini gören kareye o rakam gelemez.",
        check: |step, said| {
            ensure!(step.ways.1.iter().all(|way| within(&said["digits"], way)));
            for &digit in &said["digits"] {
                step.one_of(digit, &step.board.places(&step.ways.0, digit));
            }
            Ok(())
        },
    },
    Form {
        id: "total",
        english: "The digits of {units} add up to {number}.",
        turkish: "{units} rakamların toplamı {number}.",
        check: |step, said| {
            let board = &step.board;
            let digits = distinct(board.cells_of(&said["units"])).into_iter();
            let solution = board.solution()?;
            ensure!(digits.map(|cell| solution[cell]).sum::<usize>() == said.one("number"));
            Ok(())
        },
    },
    Form {
        id: "cages-cover",
        english: "The cages there add up to {number}, and [cover all but {inside:cells}|cover \
                  it all, and {outside:cells} too|leave out {inside:cells}, but take in \
                  {outside:cells}].",
        turkish: "Oradaki kafeslerin toplamı {number}; bu kafesler [{inside:cells} dışındaki \
                  bütün kareleri kaplıyor|hepsini kaplıyor, {outside:cells} de \
                  taşıyor|{inside:cells} dışarıda bırakıyor, {outside:cells} ise taşıyor].",
        check: cages_cover,
    },
    Form {
        id: "count-digits",
        english: "Count in the digits that stand in those cells.",
        turkish: "Bu karelerde yazılı rakamları da hesaba kat.",
        check: |step, _| {
            let cover = step.last("cages-cover")?;
            ensure!(
                !step
                    .board
                    .digits_in(&[&cover["inside"], &cover["outside"]].concat())
                    .is_empty()
            );
            Ok(())
        },
    },
    Form {
        id: "equal-sums",
        english: "So the sum of {one:cells} equals that of {other:cells}.",
        turkish: "Demek ki şu iki toplam eşit: {one:cells}; {other:cells}.",
        check: |step, said| differ_by(step, &said["one"], &said["other"], 0),
    },
    Form {
        id: "exceeds",
        english: "So the sum of {more:cells} is {number} more than that of {less:cells}.",
        turkish: "Demek ki {more:cells} toplam, {less:cells} {number} fazla.",
        check: |step, said| differ_by(step, &said["more"], &said["less"], said.one("number")),
    },
];

fn cages_cover(step: &mut Argument, said: &Said) -> Verdict {
    let total = step.last("total")?;
    let (inside, outside) = (&said["inside"], &said["outside"]);
    let area = step.board.cells_of(&total["units"]);
    ensure!(within(inside, &area) && common(outside, &area).is_empty());
    let covered = [&without(&area, inside), outside].concat();
    let (mut cells, mut sum) = (Vec::new(), 0);
    for (cage, its_sum) in &step.board.rules.cages {
        if within(cage, &covered) {
            cells.extend(cage);
            sum += *its_sum as usize;
        }
    }
    ensure!(same(&cells, &covered) && sum == said.one("number"));
    find_ways(
        step,
        inside,
        outside,
        total.one("number") as isize - sum as isize,
    );
    Ok(())
}

/// The sentence is about the empty cells of the sum, and holds for every way to fill them.
fn differ_by(step: &Argument, more: &[usize], less: &[usize], by: usize) -> Verdict {
    let (cells, ways) = &step.ways;
    ensure!(same(cells, &[more, less].concat()) && !ways.is_empty());
    for way in ways {
        let sum = |part: &[usize]| -> usize {
            let inside = cells
                .iter()
                .zip(way)
                .filter(|(cell, _)| part.contains(cell));
            inside.map(|(_, digit)| digit).sum()
        };
        ensure!(sum(more) == sum(less) + by);
    }
    Ok(())
}

/// Notes every way in which the digits of `plus` less those of `minus` make the difference.
/// A lone empty cell needs no more words than the sum.
fn find_ways(step: &mut Argument, plus: &[usize], minus: &[usize], difference: isize) {
    let board = &step.board;
    let sign = |cell: &usize| if plus.contains(cell) { 1 } else { -1 };
    let cells = [plus, minus].concat();
    let filled = cells
        .iter()
        .map(|cell| sign(cell) * board.filled[*cell] as isize);
    let empty = board.empty(&cells);
    let mut ways = vec![(Vec::new(), difference - filled.sum::<isize>())];
    for (at, cell) in empty.iter().enumerate() {
        let candidates = board.candidates(*cell);
        let is_last = at + 1 == empty.len();
        let mut longer = Vec::new();
        for (way, rest) in &ways {
            for &digit in &candidates {
                let rest = rest - sign(cell) * digit as isize;
                let is_seen = |(&other, &its)| its == digit && board.sees(*cell, other);
                let can_end = if is_last {
                    rest == 0
                } else {
                    rest > 0 || !minus.is_empty()
                };
                if can_end && !empty.iter().zip(way).any(is_seen) {
                    longer.push(([&way[..], &[digit]].concat(), rest));
                }
            }
        }
        ways = longer;
    }
    step.ways = (empty, ways.into_iter().map(|(way, _)| way).collect());
    if step.ways.0.len() == 1 {
        keep_used(step);
    }
}

fn keep_used(step: &mut Argument) {
    for (at, cell) in step.ways.0.clone().into_iter().enumerate() {
        step.leave_only(&[cell], &distinct(step.ways.1.iter().map(|way| way[at])));
    }
}

fn sets_of_digits(step: &Argument) -> Vec<Vec<usize>> {
    let mut sets: Vec<Vec<usize>> = step.ways.1.iter().cloned().map(distinct).collect();
    sets.sort();
    sets.dedup();
    sets
}
