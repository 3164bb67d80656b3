//! The sentences that explain a lone heap.

use super::position::Position;
use super::scene::Form;
use crate::reader::{Check, Said, ensure, numbers_in, same};

/// A list must be `all`, or leave out just the part where it has "…".
pub(super) fn is_list_of(list: &str, all: &[u64]) -> Check {
    let Some((head, tail)) = list.split_once('…') else {
        return same(&numbers_in(list)[..], all);
    };
    let (head, tail) = (numbers_in(head), numbers_in(tail));
    let fits =
        head.len() + tail.len() < all.len() && all.starts_with(&head) && all.ends_with(&tail);
    ensure(fits, &format!("the whole list is {all:?}"))
}

/// The heaps that the winner leaves from here on, the largest first.
pub(super) fn stops(position: &Position) -> Vec<u64> {
    let mut stops = position.lost_heaps(position.stones() - 1);
    stops.reverse();
    stops
}

/// The lost heaps must be the multiples of `round`, or with `more` one more than those.
pub(super) fn multiples_are_lost(position: &Position, said: &Said) -> Check {
    let first = u64::from(said.has("more"));
    let multiples: Vec<u64> = (first..=60).step_by(said.size("round")).collect();
    same(multiples, position.lost_heaps(60))
}

/// Every move must have an answer with which it takes `round` stones in all.
pub(super) fn can_make_round(position: &Position, round: u64) -> Check {
    let makes_round = |end: Position| position.stones() - end.stones() == round;
    let has_answer = |after: Position| after.successors().any(makes_round);
    ensure(
        position.successors().all(has_answer),
        "a move has no such answer",
    )
}

/// Working back from the end by the rule alone calls a position without a move lost.
pub(super) fn no_move_means_lost(position: &Position) -> Check {
    let is_lost = !position.with(&[0]).is_won();
    ensure(
        is_lost,
        "by this rule a position with no move is lost, but here it is won",
    )
}

pub(super) fn no_move_means_won(position: &Position) -> Check {
    ensure(
        position.with(&[0]).is_won(),
        "here a position with no move is lost",
    )
}

pub(super) const ONE_HEAP: &[Form] = &[
    Form {
        en: "One move can take the whole heap, and with it the last stone.",
        tr: "Tek hamlede bütün yığını, yani son taşı da alabilirsin.",
        check: |scene, _| scene.position.rule_wins(|after| after.stones() == 0),
    },
    Form {
        en: "Leave a single stone, and your opponent has to take it.",
        tr: "Tek taş bırak; rakibin onu almak zorunda kalır.",
        check: |scene, _| {
            ensure(scene.position.is_won(), "the position is lost")?;
            scene.position.rule_wins(|after| after.stones() == 1)
        },
    },
    Form {
        en: "Only one stone is left, and you have to take it.",
        tr: "Tek taş kaldı ve onu almak zorundasın.",
        check: |scene, _| same(1, scene.position.stones()),
    },
    Form {
        en: "In the 21 game a move takes 1 to 3 stones; for that, add --limit 3.",
        tr: "21 oyununda bir hamlede en çok 3 taş alınır; onun için --limit 3 ekleyin.",
        check: |scene, _| same(21, scene.position.stones()),
    },
    Form {
        en: "Whatever one player takes, the other can take enough to make {round} together.",
        tr: "Bir oyuncu kaç taş alırsa alsın, öteki bunu {round}'_ tamamlayabilir.",
        check: |scene, said| can_make_round(&scene.position, said.number("round")),
    },
    Form {
        en: "So the winner always leaves (?<more>one more than )?a multiple of {round}.",
        tr: "Bu yüzden kazanan, rakibine hep {round}'_ (katı kadar|(?<more>katından bir fazla)) taş bırakır.",
        check: |scene, said| multiples_are_lost(&scene.position, said),
    },
    Form {
        en: r"Here {stones} = {rounds} × {round} \+ {rest}: the remainder is {rest}.",
        tr: r"Burada {stones} = {rounds} × {round} \+ {rest}, yani kalan {rest}.",
        check: |scene, said| {
            let (stones, round) = (scene.position.stones(), scene.position.round()?);
            let numbers = ["stones", "rounds", "round", "rest"].map(|name| said.number(name));
            same(numbers, [stones, stones / round, round, stones % round])
        },
    },
    Form {
        en: "Leave {stops*}.",
        tr: "Sırayla şunları bırak: {stops*}.",
        check: |scene, said| {
            ensure(scene.position.is_won(), "the position is lost")?;
            is_list_of(said.text("stops"), &stops(&scene.position))
        },
    },
    Form {
        en: "That is just what you have been left, and your opponent can go on to leave {stops*}.",
        tr: "Sana bırakılan da tam böyle bir sayı. Rakibin sırayla şunları bırakabilir: {stops*}.",
        check: |scene, said| {
            ensure(!scene.position.is_won(), "the position is won")?;
            is_list_of(said.text("stops"), &stops(&scene.position))
        },
    },
    Form {
        en: "Working up from the empty heap, a heap is lost if no move leads to a lost one.",
        tr: "Boş yığından başlayarak bakılır: hiçbir hamlesi kayıp bir yığına götürmeyen yığın kayıptır.",
        check: |scene, _| no_move_means_lost(&scene.position),
    },
    Form {
        en: "Working up from the empty heap, a heap with no move is won, and any other is lost if no move leads to a lost one.",
        tr: "Boş yığından başlayarak bakılır: hamlesi kalmayan kazanır; hamlesi olup da hiçbiri kayıp bir yığına götürmeyen yığın kayıptır.",
        check: |scene, _| no_move_means_won(&scene.position),
    },
    Form {
        en: "The lost heaps are {lost*}; the winner always leaves one of them.",
        tr: "Kayıp yığınlar: {lost*}; kazanan, rakibine hep bunlardan birini bırakır.",
        check: |scene, said| is_list_of(said.text("lost"), &scene.position.lost_heaps(100)),
    },
];
