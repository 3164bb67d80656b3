//! Almost locked sets, and Sue de Coq.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::{Board, Fact};
use crate::sudoku::pattern::Said;
use crate::sudoku::sets::{common, distinct, every, same, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "set",
        english: "[The first set|The second], {cells}, holds only {digits}.",
        turkish: "[İlk|İkinci] kümede ({cells}) yalnızca {digits} var.",
        check: almost_locked,
    },
    Form {
        id: "one-shared",
        english: "Each has one digit more than cells, so it can do without just one. Every \
                  {digit} in one set sees every {digit} in the other, so one set does without \
                  it and needs all its other digits. Hence one of the sets holds {digits}, and \
                  a cell that sees all its places in both cannot.",
        turkish: "İkisinde de rakamlar karelerden bir fazla; yani her küme yalnızca bir \
                  rakamdan vazgeçebilir. İki kümedeki {digit} ihtimalleri birbirini \
                  gördüğünden kümelerden biri {digit} vazgeçer ve öteki bütün rakamlarını \
                  kullanır. Öyleyse kümelerden birinde {digits} var; bu ihtimalin iki kümedeki \
                  bütün yerlerini gören kareye gelemez.",
        check: |step, said| {
            let [one, other] = step.last_two("set")?;
            ensure!(is_restricted(&step.board, said.one("digit"), &one, &other));
            ensure!(!within(&said["digit"], &said["digits"]));
            held_by_one(step, &said["digits"], &[one, other])
        },
    },
    Form {
        id: "two-shared",
        english: "Each has one digit more than cells, so it can do without just one. Each of \
                  {shared:digits} can stand in only one of the sets, so each set takes one of \
                  them and needs all its other digits. A cell that sees all places of {digits} \
                  there cannot have it.",
        turkish: "İkisinde de rakamlar karelerden bir fazla; yani her küme yalnızca bir \
                  rakamdan vazgeçebilir. {shared:digits} rakamlarının her biri yalnızca bir \
                  kümeye gelebilir; öyleyse her küme birini alır ve öteki bütün rakamlarını \
                  kullanır. {digits} için, kümelerdeki bütün yerlerini gören kareler elenir.",
        check: |step, said| {
            let board = step.board.clone();
            let ([one, other], shared) = (step.last_two("set")?, &said["shared"]);
            ensure!(
                shared.len() == 2
                    && every(shared, |digit| is_restricted(&board, digit, &one, &other))
            );
            ensure!(within(
                &said["digits"],
                &[&one["digits"], &other["digits"]].concat()
            ));
            let case = |first: usize, second: usize| {
                let mut facts = lacking(&board, &one["cells"], shared[first]);
                facts.extend(lacking(&board, &other["cells"], shared[second]));
                facts.retain(|fact| said["digits"].contains(&fact.digit));
                facts
            };
            step.either(&[case(0, 1), case(1, 0)]);
            Ok(())
        },
    },
    Form {
        id: "set-in-chain",
        english: "[If|Then] the set {cells} ({digits}) lacks {lost:or_digits},[ so|] it needs \
                  all its other digits, and holds {held:or_digits}.",
        turkish: "[O zaman |]{cells} kümesi ({digits}) {lost:or_digits} rakamını \
                  [almazsa|alamaz;] öteki bütün rakamlarını kullanır; {held:or_digits} bu \
                  kümededir.",
        check: |step, said| {
            almost_locked(step, said)?;
            ensure!(within(&said["lost"], &said["digits"]));
            ensure!(within(
                &said["held"],
                &without(&said["digits"], &said["lost"])
            ));
            if let Ok(last) = step.last("set-in-chain") {
                ensure!(last["held"] == said["lost"]);
                ensure!(every(&said["lost"], |digit| is_restricted(
                    &step.board,
                    digit,
                    &last,
                    said
                )));
            }
            Ok(())
        },
    },
    Form {
        id: "end-sets",
        english: "So the first set or the last holds {digits:or_digits}, and a cell that sees \
                  all its places in both cannot.",
        turkish: "Demek ki ilk ya da son kümede {digits:or_digits} var; iki kümedeki bütün \
                  yerlerini gören kareye gelemez.",
        check: |step, said| {
            let last = step.last("set-in-chain")?;
            let first = step.all("set-in-chain").remove(0);
            ensure!(first["lost"] == said["digits"] && last["held"] == said["digits"]);
            held_by_one(step, &said["digits"], &[first, last])
        },
    },
    Form {
        id: "petal",
        english: "If it is {digit}, then the set {cells} ({digits}) lacks {digit}, and so \
                  holds {held:digits}.",
        turkish: "{digit} gelirse {cells} kümesi ({digits}) onu alamaz ve {held:digits} bu \
                  kümeye gelir.",
        check: |step, said| {
            almost_locked(step, said)?;
            let stem = step.last("cell-is")?;
            let [in_stem, in_set] = [&stem["cell"], &said["cells"]]
                .map(|cells| step.board.fact(said.one("digit"), cells));
            ensure!(step.board.is_weak_link(&in_stem, &in_set));
            ensure!(within(
                &said["held"],
                &without(&said["digits"], &said["digit"])
            ));
            Ok(())
        },
    },
    Form {
        id: "blossom",
        english: "So a cell that sees all places of {digits} in those sets cannot have it.",
        turkish: "Öyleyse {digits} için, bu kümelerdeki bütün yerlerini gören kareler elenir.",
        check: |step, said| {
            let petals = step.all("petal");
            let cases: Vec<usize> = petals.iter().map(|petal| petal.one("digit")).collect();
            ensure!(same(&cases, &step.last("cell-is")?["digits"]));
            ensure!(petals.iter().all(|petal| petal["held"] == said["digits"]));
            held_by_one(step, &said["digits"], &petals)
        },
    },
    Form {
        id: "sue-de-coq",
        english: "{core:cells} lie in both {line:unit} and {box:unit}. Add {in_line:cells} \
                  from the line and {in_box:cells} from the box: together these cells have \
                  just enough digits to fill them, so each is used. They take up \
                  {of_line:digits} in {line:unit}, and {of_box:digits} in {box:unit}.",
        turkish: "{core:cells} kareleri hem {line:unit} hem {box:unit}. Bunlara aynı satırdan \
                  ya da sütundan {in_line:cells}, bölgeden {in_box:cells} ekle: bu karelerin \
                  rakamları onları doldurmaya ancak yetiyor, yani hepsi kullanılır. Böylece \
                  {line:unit} {of_line:digits}, {box:unit} {of_box:digits} bu karelere gelir.",
        check: sue_de_coq,
    },
];

pub(super) fn almost_locked(step: &mut Argument, said: &Said) -> Verdict {
    ensure!(step.board.candidates_of(&said["cells"]) == said["digits"]);
    ensure!(step.board.is_almost_locked(&said["cells"]));
    Ok(())
}

/// An almost locked set that lacks one digit holds each of the others.
pub(super) fn lacking(board: &Board, set: &[usize], digit: usize) -> Vec<Fact> {
    let others = without(&board.candidates_of(set), &[digit]);
    others.iter().map(|&other| board.fact(other, set)).collect()
}

/// Whether both sets have the digit as a candidate, but only one can hold it.
fn is_restricted(board: &Board, digit: usize, one: &Said, other: &Said) -> bool {
    let [one, other] = [one, other].map(|set| board.fact(digit, &set["cells"]));
    board.is_weak_link(&one, &other)
}

fn held_by_one(step: &mut Argument, digits: &[usize], sets: &[Said]) -> Verdict {
    ensure!(sets.iter().all(|set| within(digits, &set["digits"])));
    let cells: Vec<usize> = sets.iter().flat_map(|set| set["cells"].to_vec()).collect();
    for &digit in digits {
        step.one_of(digit, &step.board.places(&cells, digit));
    }
    Ok(())
}

/// A digit that the helpers of both units have may stand twice, and so counts twice.
fn sue_de_coq(step: &mut Argument, said: &Said) -> Verdict {
    let board = step.board.clone();
    let cells = [&said["core"], &said["in_line"], &said["in_box"]].concat();
    let twice = common(
        &board.candidates_of(&said["in_line"]),
        &board.candidates_of(&said["in_box"]),
    );
    ensure!(same(&distinct(board.empty(&cells)), &cells));
    ensure!(board.candidates_of(&cells).len() + twice.len() == cells.len());
    for [unit, helpers, digits, other_helpers] in [
        ["line", "in_line", "of_line", "in_box"],
        ["box", "in_box", "of_box", "in_line"],
    ] {
        let unit = board.unit(said.one(unit));
        let inside = [&said["core"], &said[helpers]].concat();
        let elsewhere = without(&board.candidates_of(&said[other_helpers]), &twice);
        ensure!(within(&inside, unit));
        ensure!(without(&board.candidates_of(&inside), &elsewhere) == said[digits]);
        step.rule_out(&without(unit, &inside), &said[digits]);
    }
    Ok(())
}
