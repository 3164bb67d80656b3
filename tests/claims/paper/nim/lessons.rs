//! A card of a printed lesson. Its sentences are held to the position that is drawn on it.

use super::position::{Position, amounts};
use crate::paper::reader::{Form, Said, View, numbers_in};

/// The name of each number tells [`is_true`] what is claimed of it. A form comes before those that
/// would match a part of it.
pub(super) const SENTENCES: &[Form] = &[
    Form(
        "Whoever is left {won*} stones wins. Whoever is left {lost} loses, since every move leaves {won*}.",
        "Önünde {won*} taş kalan kazanır. Önünde {lost} taş kalan ise kaybeder, çünkü ne alırsa alsın {won*} taş bırakır.",
    ),
    Form(
        "To be sure of leaving {lost}, first leave {left}.",
        "{lost} bırakmayı garantilemek için önce {left} bırak.",
    ),
    Form("{take}, you take {reply}", "{take} alırsa (sen )?{reply}"),
    Form(
        "(always make|make it up to|move up to) {round}",
        "(hep|bunu) {round}('~| eder)",
    ),
    Form(
        "(in fours:|safe numbers are) {lost*}",
        "(sürdür:|üvenli sayılar) {lost*}",
    ),
    Form("Leave {lost*}.", "Sırayla {lost*} bırak."),
    Form("may take up to {limit}.", "en çok {limit} taş alınıyor."),
    Form(r"k \+ 1", r"k \+ 1"),
    Form("You want to leave {lost}.", "Amacın {lost} taş bırakmak."),
    Form(
        "count back in fours from {lost}.",
        "{lost}'~ başlayıp dörder dörder say.",
    ),
    Form(
        "one more than a multiple of {round}",
        "{round}'~ katlarından bir fazlası",
    ),
    Form(
        r"So {heap} becomes {heap} − {minus} \+ {plus}.",
        r"{heap}'~ geriye {heap} − {minus} \+ {plus} taş kalır.",
    ),
    Form("Here {heap}, ", r"kaç taş\? {heap}, "),
    Form(
        r"{whole} (is|=) (?<groups>[0-9]+( \+ [0-9]+)+)",
        r"{whole} = (?<groups>[0-9]+( \+ [0-9]+)+)",
    ),
    Form(
        "an odd number of {odd}s and of {odd}s.",
        "{odd}'~ de {odd}'~ de sayısı tek.",
    ),
    Form(
        "the largest odd group, a {largest},",
        "büyüğü olan {largest}'~ hangi yığında varsa onu seç ve {largest}'~ al.",
    ),
    Form(
        "twins for the {heap} and the {heap}.",
        "{heap} ile {heap}'~ eşleri",
    ),
    Form(
        "has a {smallest} as well, take it too; if not, put a {smallest} back.",
        "O yığında {smallest}'~ de varsa",
    ),
    Form("{group}s|a {group}", "{group}'l[iü]k"),
];

pub(super) fn check_card(card: View) {
    let position = Position::read(card);
    position.check_moves(card);
    for &form in SENTENCES {
        for said in card.take_all(form) {
            for (name, words) in said.parts() {
                let holds = |number| is_true(name, number as u64, &said, &position);
                let numbers = numbers_in(words);
                let is_ordered =
                    numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
                assert!(
                    is_ordered && numbers.into_iter().all(holds),
                    "{name} {words} in {card:?}"
                );
            }
        }
    }
}

fn is_true(name: &str, number: u64, said: &Said, position: &Position) -> bool {
    let Position { rules, heaps, .. } = position;
    let limit = rules.takes.as_ref().map(|takes| takes.len() as u64);
    let other = |name| said.number(name) as u64;
    let odd_groups = heaps.iter().fold(0, |odd, heap| odd ^ heap);
    let wins_by_leaving = |stones, left| {
        let moves = position.winning_moves();
        moves
            .iter()
            .any(|&(heap, take)| heaps[heap - 1] == stones && stones - take == left)
    };
    match name {
        "won" => rules.oracle().mover_wins(&[number]),
        "lost" => !rules.oracle().mover_wins(&[number]),
        "left" => wins_by_leaving(heaps[0], number),
        "limit" => limit == Some(number),
        "round" => limit == Some(number - 1),
        "take" | "reply" => number > 0 && limit == Some(other("take") + other("reply") - 1),
        "heap" => heaps.contains(&number),
        "minus" | "plus" => wins_by_leaving(
            other("heap"),
            other("heap") - other("minus") + other("plus"),
        ),
        "whole" => number == amounts(said, "groups").iter().sum::<u64>(),
        "group" | "groups" => number.is_power_of_two(),
        "odd" => number.is_power_of_two() && odd_groups & number != 0,
        "smallest" => number == 1 << odd_groups.trailing_zeros(),
        "largest" => number == 1 << odd_groups.ilog2(),
        _ => panic!("nothing is known of a number called {name}"),
    }
}
