//! Chains, link by link. Each link must be strong, and must start where the last one rules out.

use super::Form;
use crate::sudoku::argument::{Argument, Link, Verdict, ensure};
use crate::sudoku::board::Fact;
use crate::sudoku::sets::same;

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "link-in-unit",
        english: "[If {from:cell} is not {digit},|Then {from:cell} is not {digit}, so|If \
                  {digit} is not in {from:or_cells},|Then {digit} is not in {from:or_cells}, \
                  so] {unit} has [its {digit}|it] in {to:or_cells}.",
        turkish: "[{from:cell} karesi {digit} değilse|O zaman {from:cell} karesi {digit} \
                  olamaz;|{digit} rakamı {from:or_cells} değilse|O zaman {digit} rakamı \
                  {from:or_cells} olamaz;] {unit} [{digit} rakamı |]{to:or_cells} gelir.",
        check: |step, said| {
            let board = step.board.clone();
            let digit = said.one("digit");
            let ends = [&said["from"], &said["to"]];
            ensure!(same(
                &board.places_in(said.one("unit"), digit),
                &ends.concat()
            ));
            let [from, to] = ends.map(|cells| board.fact(digit, cells));
            link(step, from, to, &[])
        },
    },
    Form {
        id: "link-in-cell",
        english: "[If {cell} is not {lost:digit},|Then {cell} is not {lost:digit}, so] it is \
                  {digit}.",
        turkish: "[{cell} karesi {lost:digit} değilse|O zaman {cell} karesi {lost:digit} \
                  olamaz,] {digit} olur.",
        check: |step, said| {
            let board = step.board.clone();
            let digits = [said.one("lost"), said.one("digit")];
            ensure!(same(&board.candidates(said.one("cell")), &digits));
            let [from, to] = digits.map(|digit| board.fact(digit, &said["cell"]));
            link(step, from, to, &[])
        },
    },
    Form {
        id: "set-link",
        english: "[If|Then] the set {cells} ({digits}) has no {lost:digit},[ so|] it needs all \
                  its other digits, and {digit} is in {to:or_cells}.",
        turkish: "[O zaman |]{cells} kümesi ({digits}) {lost:digit} rakamını [almazsa|alamaz;] \
                  öteki bütün rakamlarını kullanır ve {digit} rakamı {to:or_cells} gelir.",
        check: |step, said| {
            let board = step.board.clone();
            super::locked_sets::almost_locked(step, said)?;
            let [from, to] =
                ["lost", "digit"].map(|name| board.fact(said.one(name), &said["cells"]));
            ensure!(
                from.digit != to.digit && !from.cells.is_empty() && same(&to.cells, &said["to"])
            );
            link(step, from, to, &said["cells"])
        },
    },
    Form {
        id: "either",
        english: "So {one:placements} or {other:placements} is true, and whatever both rule \
                  out can go.",
        turkish: "Demek ki ya {one:placements} ya da {other:placements} doğru; ikisinin de \
                  elediği ihtimaller silinir.",
        check: |step, said| {
            let [one, other] = [&said["one"], &said["other"]];
            conclude(step, [(one[1], &one[..1]), (other[1], &other[..1])])
        },
    },
    Form {
        id: "either-group",
        english: "So {digit} is in {one:or_cells}, or {last:digit} is in {other:or_cells}, and \
                  whatever both rule out can go.",
        turkish: "Demek ki ya {digit} rakamı {one:or_cells} ya da {last:digit} rakamı \
                  {other:or_cells}; iki durumda da elenen ihtimaller silinir.",
        check: |step, said| {
            conclude(
                step,
                [
                    (said.one("digit"), &said["one"]),
                    (said.one("last"), &said["other"]),
                ],
            )
        },
    },
    Form {
        id: "against-the-start",
        english: "That goes against the start, so {digit} is in {cells:or_cells}.",
        turkish: "Bu, baştaki varsayımla çelişiyor; demek ki {digit} rakamı {cells:or_cells}.",
        check: |step, said| conclude(step, [(said.one("digit"), &said["cells"]); 2]),
    },
    Form {
        id: "loop",
        english: "That fits the start, so the chain is a loop, and holds one way round or the \
                  other. Whatever both ways rule out can go.",
        turkish: "Bu, baştaki varsayımla uyuşuyor: zincir bir halka. Hangi yönde doğru olursa \
                  olsun elenen ihtimaller silinir.",
        check: |step, _| {
            let board = step.board.clone();
            let [start, end] = ends(step)?;
            ensure!(board.is_weak_link(&end, &start));
            let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
            for Link { from, to, set } in &step.links {
                forwards.push(to.clone());
                forwards.extend(super::locked_sets::lacking(&board, set, from.digit));
                backwards.push(from.clone());
                backwards.extend(super::locked_sets::lacking(&board, set, to.digit));
            }
            step.either(&[forwards, backwards]);
            Ok(())
        },
    },
    Form {
        id: "remote-pairs",
        english: "Each sees the next, so the two digits alternate along them. A cell that sees \
                  one in an odd place and one in an even place sees both digits.",
        turkish: "Her biri sonrakini gördüğü için iki rakam sırayla yer değiştirir. Tek \
                  sıradaki bir kareyle çift sıradaki bir kareyi birden gören kare, iki rakamı \
                  da görür.",
        check: |step, _| {
            let board = step.board.clone();
            let pairs = step.last("hold-only")?;
            let (cells, digits) = (&pairs["cells"], &pairs["digits"]);
            ensure!(digits.len() == 2 && cells.windows(2).all(|pair| board.sees(pair[0], pair[1])));
            let case = |first: usize| {
                let turns = cells.iter().zip(first..);
                turns
                    .map(|(&cell, turn)| board.fact(digits[turn % 2], &[cell]))
                    .collect()
            };
            step.either(&[case(0), case(1)]);
            Ok(())
        },
    },
];

fn link(step: &mut Argument, from: Fact, to: Fact, set: &[usize]) -> Verdict {
    if let Some(last) = step.links.last() {
        ensure!(step.board.is_weak_link(&last.to, &from));
    }
    let set = set.to_vec();
    step.links.push(Link { from, to, set });
    let [start, end] = ends(step)?;
    if start.digit == end.digit {
        let cells = [start.cells, end.cells].concat();
        step.facts = vec![step.board.fact(end.digit, &cells)];
    }
    Ok(())
}

fn ends(step: &Argument) -> Result<[Fact; 2], String> {
    let ends = step.links.first().zip(step.links.last());
    let (first, last) = ends.ok_or("no link comes before it")?;
    Ok([first.from.clone(), last.to.clone()])
}

/// One of the chain's ends is true, and the sentence names each by its digit and its cells.
fn conclude(step: &mut Argument, named: [(usize, &[usize]); 2]) -> Verdict {
    let ends = ends(step)?;
    for (end, (digit, cells)) in ends.iter().zip(named) {
        ensure!(end.digit == digit && same(&end.cells, cells));
    }
    step.either(&ends.map(|end| vec![end]));
    Ok(())
}
