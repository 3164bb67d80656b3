//! Every stage of a hint. A rule is followed to the letter, and must then win.

use super::columns::{COLUMNS, COUNT_OF_ONES, MISERE_ENDING, has_odd_ones, is_even};
use super::game::Game;
use super::one_heap::{
    ONE_HEAP, is_list_of, multiples_are_lost, no_move_means_lost, no_move_means_won,
};
use super::position::positions;
use super::scene::{COUNTING_MOVES, Form, MOVES, Scene};
use super::tables::PERIOD;
use crate::LANGUAGES;
use crate::reader::{Api, Reader, ensure, same, text_of};
use serde_json::json;

/// In counting, the numbers on which the winner stops, the largest first, down to `least`.
fn counting_stops(scene: &Scene, least: u64) -> Vec<u64> {
    let target = scene.game.start.stones();
    let lost = scene.position.lost_heaps(target - least);
    lost.iter().map(|stones| target - stones).collect()
}

pub(super) const RULES_OF_THUMB: &[Form] = &[
    Form {
        en: "Count back from {goal} in steps of {round}, and always stop on one of those numbers.",
        tr: "{goal}'_ geriye doğru her adımda {round} eksilterek say ve hep o sayılardan birinde dur.",
        check: |scene, said| {
            let counted = (0..=said.number("goal")).rev().step_by(said.size("round"));
            same(counted.collect(), counting_stops(scene, 0))
        },
    },
    Form {
        en: "Leave (?<more>one more than )?a multiple of {round}.",
        tr: "Rakibine {round}'_ (katı kadar|(?<more>katından bir fazla)) taş bırak.",
        check: |scene, said| {
            multiples_are_lost(&scene.position, said)?;
            let rest = u64::from(said.has("more"));
            scene
                .position
                .rule_wins(|after| after.stones() % said.number("round") == rest)
        },
    },
    Form {
        en: "Look for a move that takes the last stone.",
        tr: "Son taşı alabileceğin bir hamle ara.",
        check: |scene, _| scene.position.rule_wins(|after| after.stones() == 0),
    },
    Form {
        en: "Make your opponent take the last stone.",
        tr: "Son taşı rakibine aldır.",
        check: |scene, _| scene.position.rule_wins(|after| after.stones() == 1),
    },
    Form {
        en: "Count each heap as its remainder by {round}.",
        tr: "Her yığını {round}'_ bölümünden kalan kadar say.",
        check: |scene, said| {
            let remainders = scene
                .position
                .heaps
                .iter()
                .map(|stones| stones % said.number("round"));
            same(remainders.collect(), scene.position.values())
        },
    },
    Form {
        en: r"Split the heaps into 4s, 2s and 1s \(and 8s and so on, if need be\), and leave an even number of each.",
        tr: r"Yığınları 4'lük, 2'lik ve 1'lik \(gerekirse 8'lik ve daha büyük\) gruplara ayır; her birinden çift sayıda bırak.",
        check: |scene, _| scene.position.rule_wins(is_even),
    },
    Form {
        en: "Count each heap as its Grundy value, split those into 4s, 2s and 1s, and leave an even number of each.",
        tr: "Her yığını Grundy değeri kadar say, bunları 4'lük, 2'lik ve 1'lik gruplara ayır; her birinden çift sayıda bırak.",
        check: |scene, _| scene.position.rule_wins(is_even),
    },
    Form {
        en: "The last stone loses, so now leave only 0s and 1s, with an odd number of 1s.",
        tr: "Son taşı alan kaybediyor; artık 1'den büyük yığın bırakma; 1'lik yığınların sayısı da tek olsun.",
        check: |scene, _| scene.position.rule_wins(has_odd_ones),
    },
    Form {
        en: "Work back from the end: a position is lost if every move from it leads to a won one.",
        tr: "Sondan geriye doğru düşün: her hamlesi rakibe kazandıran konum kayıptır.",
        check: |scene, _| no_move_means_lost(&scene.position),
    },
    Form {
        en: "Work back from the end: a position with no move is won, and any other is lost if every move from it leads to a won one.",
        tr: "Sondan geriye doğru düşün: hamlesi kalmayan kazanır; hamlesi olup da her hamlesi rakibe kazandıran konum kayıptır.",
        check: |scene, _| no_move_means_won(&scene.position),
    },
];

const STAGES: &[Form] = &[
    Form {
        en: "Those numbers are {stops*}.",
        tr: "O sayılar: {stops*}.",
        check: |scene, said| {
            let least = scene.count_at(&scene.position)?.max(1);
            is_list_of(said.text("stops"), &counting_stops(scene, least))
        },
    },
    Form {
        en: r"How many stones must you take for that\?",
        tr: r"Bunun için kaç taş almalısın\?",
        check: |scene, _| ensure(scene.wanted.is_some(), "no value was asked for"),
    },
    Form {
        en: "A winning move:",
        tr: "Kazandıran bir hamle:",
        check: |scene, _| {
            // The last stage must answer the question of the one before.
            let position = &scene.position;
            let mut wins = position.winning_moves();
            if let Some(wanted) = scene.wanted {
                wins.retain(|&(heap, take)| {
                    (heap, position.value(position.heaps[heap - 1] - take)) == wanted
                });
            }
            scene.announce(1, wins)
        },
    },
    Form {
        en: "No move does that here, so you lose against best play. Make the game long and wait for a slip:",
        tr: "Burada bunu sağlayan hamle yok; rakibin hata yapmazsa kaybedersin. Oyunu uzat ve hatasını bekle:",
        check: |scene, _| scene.announce_best_try(),
    },
];

fn games() -> Vec<Game> {
    let mut games: Vec<Game> = positions(8).iter().flat_map(Game::tellings).collect();
    // Only after a move does the count differ from the stones that a move takes.
    for game in games.clone().into_iter().filter(|game| game.is_counting) {
        let moves = Vec::from_iter(game.start.moves().pop());
        games.push(Game { moves, ..game });
    }
    games.retain(|game| !game.now().is_over());
    games
}

#[test]
fn hints_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(
        &[RULES_OF_THUMB, STAGES, MOVES, COUNTING_MOVES, COUNT_OF_ONES],
        &[ONE_HEAP, PERIOD, COLUMNS, MISERE_ENDING],
    );
    for game in games() {
        for language in LANGUAGES {
            let hint = api.ask("nim/hint", language, &json!({ "game": game.json() }));
            let scene = reader.read(language, &text_of(&hint["stages"]), &Scene::of(&game));
            assert_eq!(scene.named.len(), 1, "{hint}");
        }
    }
    reader.finish();
}
