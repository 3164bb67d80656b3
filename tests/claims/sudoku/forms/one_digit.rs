//! Patterns in the places of one digit: fish, short chains and colours.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::Board;
use crate::sudoku::pattern::Said;
use crate::sudoku::sets::{common, same, some, those, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "fish-places",
        english: "In {units}, {digit} fits only {cells}.",
        turkish: "{units} {digit} yalnızca {cells} karelerine gelebilir.",
        check: |step, said| {
            let board = &step.board;
            let lines = board.cells_of(&said["units"]);
            ensure!(!within(&said["digit"], &board.digits_in(&lines)));
            ensure!(same(
                &board.places(&lines, said.one("digit")),
                &said["cells"]
            ));
            Ok(())
        },
    },
    Form {
        id: "fish",
        english: "These all lie in {units}. The {count} {digit}s must stand in different ones, \
                  so they take up {all:count}, and no other cell there can be {digit}.",
        turkish: "Bu karelerin hepsi {units}. Bu {count} tane {digit} aynı satıra ya da sütuna \
                  gelemeyeceğinden {all:count} bir tane düşer; öyleyse {units} öteki \
                  karelerine {digit} gelemez.",
        check: |step, said| {
            ensure!(
                said.counts("count", said["units"].len())
                    && said.counts("all", said["units"].len())
            );
            fish(step, said)
        },
    },
    Form {
        id: "finned-fish",
        english: "Either [the|a] fin ({fins:or_cells}) is {digit}, or the other cells take up \
                  the {digit}s of {units}. A cell that is ruled out both ways cannot be \
                  {digit}.",
        turkish: "Ya [yüzgeç|yüzgeçlerden biri] ({fins:or_cells}) {digit} olur ya da {units} \
                  {digit} rakamlarını öteki kareler alır. İki durumda da elenen bir kare \
                  {digit} olamaz.",
        check: fish,
    },
    Form {
        id: "not-both",
        english: "{cells} see each other, so they cannot both be {digit}.",
        turkish: "{cells} birbirini görüyor; ikisi birden {digit} olamaz.",
        check: |step, said| {
            let board = step.board.clone();
            let near = &said["cells"];
            ensure!(near.len() == 2 && board.sees(near[0], near[1]));
            // A second pattern on "the same cells" has one of these in common with the first.
            ensure!(
                step.all("not-both")
                    .iter()
                    .all(|first| !common(&first["cells"], near).is_empty())
            );
            let mut far = Vec::new();
            for (places, &cell) in step.last_two("places")?.iter().zip(near) {
                ensure!(places["digit"] == said["digit"] && places["cells"].contains(&cell));
                far.extend(without(&places["cells"], &[cell]));
            }
            step.facts.push(board.fact(said.one("digit"), &far));
            Ok(())
        },
    },
    Form {
        id: "arms",
        english: "In {unit}, {digit} fits only {one:unit} and {other:unit}.",
        turkish: "{unit} {digit} yalnızca {one:unit} ya da {other:unit} gelebilir.",
        check: |step, said| {
            let board = &step.board;
            let places = board.places_in(said.one("unit"), said.one("digit"));
            let arms = board.cells_of(&[said.one("one"), said.one("other")]);
            ensure!(!places.is_empty() && within(&places, &arms));
            Ok(())
        },
    },
    Form {
        id: "empty-rectangle",
        english: "If {near:cell} is {digit}, the box's {digit} must lie in {arm:unit}; \
                  otherwise {far:cell} is {digit}. A cell that is ruled out both ways cannot \
                  be {digit}.",
        turkish: "{near:cell} karesi {digit} ise bölgedeki {digit}, {arm:unit} kalır; değilse \
                  {far:cell} karesi {digit} olur. İki durumda da elenen bir kare {digit} \
                  olamaz.",
        check: |step, said| {
            let board = step.board.clone();
            let (arms, pair) = (step.last("arms")?, step.last("places")?);
            let [near, far, digit] = ["near", "far", "digit"].map(|name| said.one(name));
            ensure!(
                arms["digit"] == [digit]
                    && pair["digit"] == [digit]
                    && same(&pair["cells"], &[near, far])
            );
            let places = board.places_in(arms.one("unit"), digit);
            let left = without(&places, board.unit(arms.one("one")));
            ensure!(board.sees_all(near, &without(&places, &left)));
            ensure!(!left.is_empty() && said["arm"] == arms["other"]);
            step.one_of(digit, &[left, vec![far]].concat());
            Ok(())
        },
    },
    Form {
        id: "dual",
        english: "The same cells make a second one.",
        turkish: "Aynı karelerden bir tane daha çıkıyor.",
        check: |_, _| Ok(()),
    },
    Form {
        id: "colours",
        english: "Follow the units where {digit} has just two places, and colour those places \
                  in turn. Either {digit} fills {one:cells}, or it fills {other:cells}.",
        turkish: "{digit} yalnızca iki yeri olan satır, sütun ve bölgeleri izle, bu yerleri \
                  sırayla iki renge boya. {digit} ya ilk renge ({one:cells}) ya da ikinciye \
                  ({other:cells}) gelir.",
        check: colours,
    },
    Form {
        id: "more-colours",
        english: "Colour a second chain of it too: {digit} fills {one:cells}, or it fills \
                  {other:cells}.",
        turkish: "İkinci bir zinciri de boya: {digit} ya üçüncü renge ({one:cells}) ya da \
                  dördüncüye ({other:cells}) gelir.",
        check: |step, said| {
            ensure!(step.last("colours")?["digit"] == said["digit"]);
            colours(step, said)
        },
    },
    Form {
        id: "colour-trap",
        english: "A cell that sees both colours cannot be {digit}.",
        turkish: "İki rengi birden gören bir kare {digit} olamaz.",
        check: |step, said| {
            let chain = step.last("colours")?;
            ensure!(chain["digit"] == said["digit"]);
            either_colour(step, said.one("digit"), [&chain["one"], &chain["other"]]);
            Ok(())
        },
    },
    Form {
        id: "colour-clash",
        english: "But {cells} see each other, so the first colour is impossible.",
        turkish: "Ama {cells} birbirini görüyor; demek ki ilk renk olamaz.",
        check: |step, said| {
            let (chain, cells) = (step.last("colours")?, &said["cells"]);
            ensure!(
                cells.len() == 2
                    && within(cells, &chain["one"])
                    && step.board.sees(cells[0], cells[1])
            );
            step.rule_out(&chain["one"], &chain["digit"]);
            Ok(())
        },
    },
    Form {
        id: "colours-meet",
        english: "The first colours of the two chains see each other, so one of the second \
                  colours is {digit}, and a cell that sees both of those cannot be.",
        turkish: "İlk renkle üçüncü renk birbirini görüyor; demek ki {digit} ikinci ya da \
                  dördüncü renkte. Bu ikisini birden gören kare {digit} olamaz.",
        check: |step, said| {
            let (first, second) = (step.last("colours")?, step.last("more-colours")?);
            ensure!(
                first["digit"] == said["digit"] && meet(&step.board, &first["one"], &second["one"])
            );
            either_colour(step, said.one("digit"), [&first["other"], &second["other"]]);
            Ok(())
        },
    },
    Form {
        id: "sees-both-colours",
        english: "The very first colour sees both colours of the second chain, so it cannot be \
                  {digit}.",
        turkish: "İlk renk hem üçüncü hem dördüncü rengi görüyor; demek ki {digit} olamaz.",
        check: |step, said| {
            let (first, second) = (step.last("colours")?, step.last("more-colours")?);
            ensure!(first["digit"] == said["digit"]);
            ensure!(meet(&step.board, &first["one"], &second["one"]));
            ensure!(meet(&step.board, &first["one"], &second["other"]));
            step.rule_out(&first["one"], &said["digit"]);
            Ok(())
        },
    },
];

fn fish(step: &mut Argument, said: &Said) -> Verdict {
    let bases = step.last("fish-places")?;
    let board = &step.board;
    let covered = board.cells_of(&said["units"]);
    ensure!(bases["digit"] == said["digit"] && bases["units"].len() == said["units"].len());
    ensure!(same(&without(&bases["cells"], &covered), &said["fins"]));
    let others = without(&covered, &bases["cells"]);
    let seeing = those(&others, |cell| board.sees_all(cell, &said["fins"]));
    step.rule_out(&seeing, &said["digit"]);
    Ok(())
}

/// Units with two places, one of each colour, must join all the cells.
fn colours(step: &mut Argument, said: &Said) -> Verdict {
    let board = &step.board;
    let cells = [&said["one"], &said["other"]].concat();
    let pairs: Vec<Vec<usize>> = (0..board.units.len())
        .map(|unit| board.places_in(unit, said.one("digit")))
        .filter(|pair| pair.len() == 2 && common(pair, &said["one"]).len() == 1)
        .filter(|pair| within(pair, &cells))
        .collect();
    let mut reached = vec![cells[0]];
    while let Some(pair) = pairs.iter().find(|pair| common(pair, &reached).len() == 1) {
        reached.extend(without(pair, &reached));
    }
    ensure!(same(&reached, &cells));
    Ok(())
}

fn meet(board: &Board, one: &[usize], other: &[usize]) -> bool {
    some(one, |cell| some(other, |seen| board.sees(cell, seen)))
}

fn either_colour(step: &mut Argument, digit: usize, colours: [&[usize]; 2]) {
    let board = &step.board;
    let sees_both = |cell| colours.iter().all(|colour| meet(board, &[cell], colour));
    step.rule_out(&those(&board.cells(), sees_both), &[digit]);
}
