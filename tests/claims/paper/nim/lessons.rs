//! A card of a printed lesson. Its sentences are held to the position that is drawn on it.

use super::position::{Position, amounts, struck_out};
use crate::paper::reader::{Form, Said, View, numbers_in};

/// The name of each number tells [`is_true`] what is claimed of it. A form comes before those that
/// would match a part of it.
pub(super) const SENTENCES: &[Form] = &[
    Form(
        "On your turn, {won*} stones are a win. With {lost} you lose, since every move leaves {won*}.",
        "Sıra sendeyken {won*} taş varsa kazanırsın. {lost} taş varsa kaybedersin, çünkü ne alırsan al {won*} taş bırakırsın.",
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
        "(back in fours:|safe numbers are) {lost*}",
        "(sürdür:|üvenli sayılar) {lost*}",
    ),
    Form("Leave {lost*}.", "Sırayla {lost*} bırak."),
    Form("may take up to {limit}.", "en çok {limit} taş alınıyor."),
    Form("You want to leave {lost}.", "Amacın {lost} taş bırakmak."),
    Form(
        "count up in fours from {lost}.",
        "{lost}'~ başlayıp dörder dörder say.",
    ),
    Form(
        "one more than a multiple of {round}",
        "{round}'~ katlarından bir fazlası",
    ),
    Form("take {won*} stones from a heap", "sırayla {won*} taş alır"),
    Form(
        "Here is a whole game. (?<game>[^¶]+) Whatever is taken",
        "baştan sona bir oyun. (?<game>[^¶]+) Artık o kaç",
    ),
    Form("the next {won*} numbers", "sıradaki {won*} sayıyı"),
    Form("so leave {left} of them", "onlardan {left} tane"),
    Form(
        "(from {stop} in fours: {stop*}|Stop on {stop*}|one to say {stop}|^Counting to {stop}$)",
        "{stop}'~ geriye dörder dörder say: {stop*}|sayılarda dur: {stop*}|{stop}'~ sen söylersin|^{stop}'~ kadar saymak$",
    ),
    Form("proved in 1901", "1901'de"),
    Form(
        "cover the {heap}, you see {seen*}, so (leave|it would need) {twin}.",
        "{heap}'~ kapatırsan {seen*} görünür; (öyleyse orada|oraya) {twin}",
    ),
    Form(
        r"{whole} (is|=) (?<groups>[0-9]+( \+ [0-9]+)+)",
        r"{whole} = (?<groups>[0-9]+( \+ [0-9]+)+)",
    ),
    Form(
        "the {heap} and the {heap} have none",
        "{heap}'~ de {heap}'~ de eşi yok",
    ),
    Form("{group}s|an? {group}", "{group}'l[iü]k"),
];

pub(super) fn check_card(card: View) {
    let position = Position::read_in(card, true);
    if !position.is_counting {
        assert!(
            position
                .winning_moves()
                .contains(&struck_out(card).unwrap())
        );
    }
    position.check_moves(card);
    for &form in SENTENCES {
        for said in card.take_all(form) {
            for (name, words) in said.parts() {
                if name == "game" {
                    check_game(&numbers_in(words), &position);
                    continue;
                }
                let holds = |number| is_true(name, number as u64, &said, &position);
                let numbers = numbers_in(words);
                let is_ordered = name == "seen"
                    || numbers.is_sorted_by(|a, b| a < b)
                    || numbers.is_sorted_by(|a, b| a > b);
                assert!(
                    is_ordered && numbers.into_iter().all(holds),
                    "{name} {words} in {card:?}"
                );
            }
        }
    }
}

/// After the first move and what it leaves come the opponent's move, the answer, and what is left.
fn check_game(numbers: &[usize], position: &Position) {
    let mut stones = position.heaps[0] as usize;
    for &[theirs, yours, left] in [&[0], numbers].concat().as_chunks().0 {
        stones -= theirs + yours;
        assert!(stones == left && !position.rules.oracle().mover_wins(&[left as u64]));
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
        // A lesson's summary is about its last game, which counts to 21.
        "stop" => !rules.oracle().mover_wins(&[21 - number]),
        "seen" => {
            amounts(said, "seen").iter().sum::<u64>() + other("heap") == heaps.iter().sum::<u64>()
        }
        "twin" => number == odd_groups ^ other("heap"),
        "whole" => number == amounts(said, "groups").iter().sum::<u64>(),
        "group" | "groups" => number.is_power_of_two(),
        _ => panic!("nothing is known of a number called {name}"),
    }
}
