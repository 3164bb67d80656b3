//! What the learner is told of a move that is right, wrong or not allowed.

use super::game::{Game, move_json};
use super::position::{Position, all_rules};
use super::scene::{Form, Scene, legal_move};
use super::setting::RULES;
use crate::LANGUAGES;
use crate::oracle::nim::Move;
use crate::reader::{Api, Check, Reader, ensure, same, text_of};
use serde_json::json;

fn after_attempt(scene: &Scene) -> Position {
    scene.position.after(scene.attempt.unwrap())
}

fn is_illegal(scene: &Scene) -> Check {
    ensure(
        !scene.position.moves().contains(&scene.attempt.unwrap()),
        "the move is legal",
    )
}

pub(super) const REPLIES: &[Form] = &[
    Form {
        en: "Right! Whatever your opponent does now, you can still win.",
        tr: "Doğru! Rakibin artık ne yaparsa yapsın kazanabilirsin.",
        check: |scene, _| {
            let after = after_attempt(scene);
            ensure(
                !after.is_won() && !after.is_over(),
                "the move loses, or ends the game",
            )
        },
    },
    Form {
        en: "Right! You have won.",
        tr: "Doğru! Kazandın.",
        check: |scene, _| {
            let after = after_attempt(scene);
            ensure(
                !after.is_won() && after.is_over(),
                "the move loses, or the game goes on",
            )
        },
    },
    Form {
        en: "Then your opponent takes {take}( from heap {heap})?, and goes on to win.",
        tr: "O zaman rakibin ({heap}. yığından )?{take} taş alır ve sonunda kazanır.",
        check: |scene, said| {
            let after = after_attempt(scene);
            ensure(
                !after.after(legal_move(&after, said)?).is_won(),
                "that answer loses",
            )
        },
    },
    Form {
        en: "Then your opponent takes all that is left, and wins.",
        tr: "O zaman rakibin kalan {left} taşı alır ve kazanır.",
        check: |scene, said| {
            let after = after_attempt(scene);
            if said.has("left") {
                same(said.number("left"), after.stones())?;
            }
            let wins = after
                .successors()
                .any(|end| end.stones() == 0 && !end.is_won());
            ensure(wins, "taking all is illegal, or loses")
        },
    },
    Form {
        en: "That takes the last stone, and you lose.",
        tr: "Böyle son taşı sen alır ve kaybedersin.",
        check: |scene, _| {
            let after = after_attempt(scene);
            ensure(after.is_won(), "the move wins")?;
            ensure(after.stones() == 0, &format!("it leaves {:?}", after.heaps))
        },
    },
];

/// Only a game with listed moves can end with stones left, and no lesson has one.
const LEFTOVERS: &[Form] = &[Form {
    en: "That is the last move, and you lose.",
    tr: "Böyle son hamleyi sen yapar ve kaybedersin.",
    check: |scene, _| {
        let after = after_attempt(scene);
        ensure(after.is_won(), "the move wins")?;
        ensure(after.is_over(), &format!("{:?} has a move", after.heaps))
    },
}];

const REFUSALS: &[Form] = &[
    Form {
        en: "(There is only {heaps} heap|The heaps are numbered 1 to {heaps}).",
        tr: "(Yalnızca {heaps} yığın var|Yığınlar 1'den {heaps}'_ kadar numaralı).",
        check: |scene, said| {
            same(said.size("heaps"), scene.position.heaps.len())?;
            ensure(
                scene.attempt.unwrap().0 > said.size("heaps"),
                "that heap exists",
            )
        },
    },
    Form {
        en: "(The heap|Heap {heap}) (is empty|has only {stones}).",
        tr: "(Yığında|{heap}. yığında) (hiç taş kalmadı|yalnızca {stones} taş var).",
        check: |scene, said| {
            let heap = if said.has("heap") {
                said.size("heap")
            } else {
                1
            };
            let stones = if said.has("stones") {
                said.number("stones")
            } else {
                0
            };
            let (tried, take) = scene.attempt.unwrap();
            same((heap, stones), (tried, scene.position.heaps[tried - 1]))?;
            ensure(take > stones, "that is enough")
        },
    },
    Form {
        en: "You may not take {take}.",
        tr: "{take} taş alamazsın.",
        check: |scene, said| {
            same(said.number("take"), scene.attempt.unwrap().1)?;
            is_illegal(scene)
        },
    },
    Form {
        en: "Count on from {first}, and stop at {last} at the latest.",
        tr: "Saymaya {first}'_ başla ve en geç {last}'_ dur.",
        check: |scene, said| {
            let counts = scene
                .position
                .successors()
                .map(|after| scene.count_at(&after));
            let counts: Vec<u64> = counts.collect::<Result<_, _>>()?;
            same(
                (said.number("first")..=said.number("last")).collect(),
                counts,
            )
        },
    },
];

fn attempt(game: &Game, chosen: Move) -> Scene {
    let mut scene = Scene::of(game);
    scene.attempt = Some(chosen);
    scene
}

/// Tries every legal move, and reads what is said to it.
pub(super) fn read_replies(api: &Api, reader: &mut Reader<Scene>, language: &str, game: &Game) {
    for chosen in game.now().moves() {
        let body = json!({ "game": game.json(), "move": move_json(chosen) });
        let reply = api.ask("nim/judge", language, &body);
        assert_eq!(
            reply["is_right"],
            !game.now().after(chosen).is_won(),
            "{body}"
        );
        reader.read(language, &text_of(&reply["text"]), &attempt(game, chosen));
    }
}

#[test]
fn replies_to_moves_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[REPLIES, LEFTOVERS], &[]);
    for rules in all_rules() {
        for heaps in [&[3][..], &[4], &[10], &[1, 2], &[6, 4], &[2, 0, 7]] {
            for language in LANGUAGES {
                read_replies(&api, &mut reader, language, &Game::new(&rules.with(heaps)));
            }
        }
    }
    reader.finish();
}

#[test]
fn refusals_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[REFUSALS], &[RULES]);
    for rules in all_rules().iter().filter(|rules| !rules.is_misere) {
        for mut game in [&[9][..], &[12, 0, 4]]
            .iter()
            .flat_map(|heaps| Game::tellings(&rules.with(heaps)))
        {
            game.moves.push(game.start.moves()[0]);
            let mut attempts = vec![(1, 6), (1, 20), (2, 3), (3, 5), (4, 1)];
            attempts.retain(|chosen| !game.now().moves().contains(chosen));
            for chosen in attempts {
                for language in LANGUAGES {
                    let body = json!({ "game": game.json(), "move": move_json(chosen) });
                    let refusal = api.expect(422, "nim/judge", language, &body);
                    reader.read(
                        language,
                        &text_of(&refusal["detail"]),
                        &attempt(&game, chosen),
                    );
                }
            }
        }
    }
    reader.finish();
}
