//! The working that the key of a unit has beside each answer.

use super::position::{Position, amounts};
use crate::paper::reader::{Form, View};

const DIVISION: Form = Form(
    r"Here {stones} = {rounds} × {round} \+ {rest}: the remainder is {rest}.",
    r"Burada {stones} = {rounds} × {round} \+ {rest}, yani kalan {rest}.",
);
const STOPS: Form = Form("Those numbers are {stops*}.", "O sayılar: {stops*}.");
const TWINLESS: Form = Form(
    "Every group has a twin.|Groups without a twin: {groups*}.",
    "Her grubun bir eşi var.|Eşi olmayan gruplar: {groups*}.",
);

pub(super) fn check(view: View, position: &Position) {
    let Position { heaps, rules, .. } = position;
    if let Some(said) = view.take(DIVISION) {
        let [stones, rounds, round, rest] =
            ["stones", "rounds", "round", "rest"].map(|name| said.number(name));
        assert_eq!(
            [stones, round],
            [heaps[0] as usize, rules.takes.as_ref().unwrap().len() + 1]
        );
        assert_eq!([rounds, rest], [stones / round, stones % round]);
    } else if let Some(said) = view.take(STOPS) {
        let is_safe = |&stop: &u64| !rules.oracle().mover_wins(&[heaps[0] - stop]);
        assert_eq!(
            amounts(&said, "stops"),
            Vec::from_iter((1..=heaps[0]).rev().filter(is_safe))
        );
    } else if let Some(said) = view.take(TWINLESS) {
        let groups = amounts(&said, "groups");
        assert!(groups.iter().all(|group| group.is_power_of_two()));
        assert_eq!(
            groups.iter().sum::<u64>(),
            heaps.iter().fold(0, |odd, heap| odd ^ heap)
        );
    } else {
        return assert!(
            view.printout.option("--unit").is_none(),
            "{view:?} has no hard step"
        );
    }
    view.note("hard step");
}
