//! How a game is retold: while it goes on, once it is over, and by `nim review`.

use super::columns::MISERE_ENDING;
use super::game::{Game, Player};
use super::hints::RULES_OF_THUMB;
use super::one_heap::{is_list_of, multiples_are_lost};
use super::position::positions;
use super::scene::{COUNTING_MOVES, Form, MOVES, Scene, legal_move};
use super::setting::{COUNTING, RULES, STONES};
use crate::LANGUAGES;
use crate::reader::{Api, Check, Random, Reader, Said, ensure, same, text_of};
use serde_json::{Value, json};

/// The player in the group `who` or `player`.
fn player(said: &Said) -> Player {
    if said.has("player") {
        return Player::Numbered(said.size("player"));
    }
    match said.text("who") {
        "You" | "Your" | "Sen" | "sende" | "Kazandın" => Player::You,
        "The bot" | "Bot" | "botta" => Player::Bot,
        _ => Player::Opponent,
    }
}

/// The number of the move that a sentence retells, whose player it must name.
fn retold_ply(scene: &mut Scene, said: &Said) -> Result<usize, String> {
    let ply = scene.next_ply;
    scene.next_ply += 1;
    ensure(ply <= scene.game.moves.len(), "no such move was made")?;
    same(player(said), scene.game.player(ply))?;
    Ok(ply)
}

/// Turns the scene to the mistake that a sentence names, and says whether it was the last one.
fn turn_to_mistake(scene: &mut Scene, said: &Said) -> Result<bool, String> {
    let ply = said.size("ply");
    ensure(
        scene.game.reviewed_mistakes().contains(&ply),
        "that move was no mistake",
    )?;
    scene.position = scene.game.before(ply);
    scene.next_ply = ply;
    Ok(scene.game.mistakes().last() == Some(&ply))
}

fn mistake_count(scene: &mut Scene, said: &Said) -> Check {
    let count = if said.has("count") {
        said.size("count")
    } else {
        0
    };
    same(count, scene.game.reviewed_mistakes().len())
}

const COURSE: &[Form] = &[
    Form {
        en: "((?<who>You|The bot|Your opponent)|Player {player}) took {take}( from heap {heap})?, leaving {left}.",
        tr: "((?<who>Sen|Bot|Rakibin)|{player}. oyuncu) ({heap}. yığından )?{take} taş aldın?, {left} kaldı.",
        check: |scene, said| {
            let ply = retold_ply(scene, said)?;
            same(
                legal_move(&scene.game.before(ply), said)?,
                scene.game.moves[ply - 1],
            )
        },
    },
    Form {
        en: "((?<who>You|The bot|Your opponent)|Player {player}) said {numbers*}.",
        tr: "((?<who>Sen|Bot|Rakibin)|{player}. oyuncu) {numbers*} dedin?.",
        check: |scene, said| {
            let ply = retold_ply(scene, said)?;
            let before = scene.count_at(&scene.game.before(ply))?;
            let after = scene.count_at(&scene.game.before(ply + 1))?;
            is_list_of(said.text("numbers"), &Vec::from_iter(before + 1..=after))
        },
    },
    Form {
        en: "((?<who>Your|The bot|Your opponent)|Player {player}) (turn|is to move).",
        tr: "Sıra ((?<who>sende|botta|rakibinde)|{player}. oyuncuda).",
        check: |scene, said| {
            ensure(!scene.position.is_over(), "the game is over")?;
            same(player(said), scene.game.player(scene.game.moves.len() + 1))
        },
    },
    Form {
        en: "((?<who>You|The bot|Your opponent)|Player {player}) won[.!]",
        tr: "((?<who>Kazandın|Bot|Rakibin)|{player}. oyuncu)(!| kazandı.)",
        check: |scene, said| {
            ensure(scene.position.is_over(), "the game goes on")?;
            let ply = scene.game.moves.len() + usize::from(scene.position.is_won());
            same(player(said), scene.game.player(ply))
        },
    },
];

const REVIEW: &[Form] = &[
    Form {
        en: "(You gave no|No move gave a) win away.",
        tr: "Kazanma fırsatı(nı hiç kaçırmadın| hiç kaçırılmadı).",
        check: mistake_count,
    },
    Form {
        en: "(You gave a win away {count}( times)?|{count} moves? gave a win away).",
        tr: "Kazanma fırsatı(nı)? {count} kez (kaçırdın|kaçırıldı).",
        check: mistake_count,
    },
    Form {
        en: "You made no mistake: you never had a won position.",
        tr: "Hata yapmadın; kazanabileceğin bir konum hiç eline geçmedi.",
        check: |scene, _| {
            let game = &scene.game;
            let mut yours = (1..=game.moves.len()).filter(|&ply| game.player(ply) == Player::You);
            ensure(!yours.any(|ply| game.before(ply).is_won()), "you had one")
        },
    },
    Form {
        en: "(The game slipped away at move {ply}|Move {ply} decided the game).",
        tr: "(Oyun {ply}. hamlede elinden kaçtı|Oyunu {ply}. hamle belirledi).",
        check: |scene, said| ensure(turn_to_mistake(scene, said)?, "the win came back"),
    },
    Form {
        en: "Move {ply} gave a win away, but it came back.",
        tr: "{ply}. hamlede kazanma fırsatı kaçtı, ama sonra yeniden doğdu.",
        check: |scene, said| ensure(!turn_to_mistake(scene, said)?, "it never came back"),
    },
    Form {
        en: "The heap had {stones}; (taking|a take of) {take} would have left {left}, (?<more>one more than )?a multiple of {round}.",
        tr: "Yığında {stones} taş vardı; {take} (alsaydın|alınsaydı) {left} kalacaktı, yani {round}'_ (katı|(?<more>katından bir fazla)).",
        check: |scene, said| {
            let position = &scene.position;
            same(&vec![said.number("stones")], &position.heaps)?;
            same(vec![legal_move(position, said)?], position.winning_moves())?;
            multiples_are_lost(position, said)
        },
    },
    Form {
        en: "The winning (move was|(?<several>moves were)):",
        tr: "Kazandıran (hamle şuydu|(?<several>hamleler şunlardı)):",
        check: |scene, said| {
            let count = scene.position.winning_moves().len();
            same(said.has("several"), count > 1)?;
            scene.announce_all_wins(count)
        },
    },
];

/// Games played to their end, with a winning move about every other time that there is one.
fn games() -> Vec<Game> {
    let mut random = Random(2);
    let mut starts = positions(4);
    starts.retain(|start| !start.is_over() && start.stones() < 25 && random.below(2) == 0);
    let mut games: Vec<Game> = starts.iter().flat_map(Game::tellings).collect();
    for game in &mut games {
        game.opponent = ["hard", "online", "friend"][random.below(3)];
        game.opponent_first = game.opponent == "online" && random.below(2) == 0;
        let mut now = game.now();
        while !now.is_over() {
            let is_careful = now.is_won() && random.below(2) == 0;
            let moves = if is_careful {
                now.winning_moves()
            } else {
                now.moves()
            };
            let chosen = moves[random.below(moves.len())];
            game.moves.push(chosen);
            now = now.after(chosen);
        }
    }
    games
}

fn read_review(reader: &mut Reader<Scene>, language: &str, review: &Value, game: &Game) {
    let scene = Scene::of(game);
    reader.read(language, &text_of(&review["text"]), &scene);
    let mistakes = review["mistakes"].as_array().unwrap();
    let mut plies: Vec<usize> = Vec::new();
    for mistake in mistakes {
        let told = reader.read(language, &text_of(&mistake["text"]), &scene);
        let ply = mistake["ply"].as_u64().unwrap() as usize;
        assert_eq!(told.position.heaps, game.before(ply).heaps, "{mistake}");
        plies.push(ply);
    }
    plies.sort_unstable();
    assert_eq!(plies, game.reviewed_mistakes(), "{scene:?}");
}

/// Reads all that a screen shows of a game.
fn read_view(api: &Api, reader: &mut Reader<Scene>, language: &str, game: &Game) {
    let view = api.ask("nim/play", language, &json!({ "game": game.json() }));
    let mut scene = Scene::of(game);
    scene.next_ply = game.moves.len().saturating_sub(2) + 1;
    let mut parts = vec![view["rules"].clone()];
    parts.extend(view["recent"].as_array().unwrap().clone());
    parts.push(view["text"].clone());
    let told = reader.read(language, &text_of(&parts.into()), &scene);
    assert_eq!(told.next_ply, game.moves.len() + 1, "{view}");
    if game.now().is_over() {
        read_review(reader, language, &view["review"], game);
    }
}

#[test]
fn games_are_retold_truly() {
    let api = Api::start();
    let mut reader = Reader::new(
        &[
            COURSE,
            REVIEW,
            MOVES,
            COUNTING_MOVES,
            RULES,
            STONES,
            COUNTING,
        ],
        &[RULES_OF_THUMB, MISERE_ENDING],
    );
    for game in games() {
        let mut half = game.clone();
        half.moves.truncate(game.moves.len() / 2);
        for language in LANGUAGES {
            read_view(&api, &mut reader, language, &half);
            read_view(&api, &mut reader, language, &game);
            // `nim review` knows only two players who take stones, and also takes half a game.
            if game.opponent == "friend" && !game.is_counting && !half.moves.is_empty() {
                let mut body = half.start.fields();
                body["moves"] = half.json()["moves"].take();
                read_review(
                    &mut reader,
                    language,
                    &api.ask("nim/review", language, &body),
                    &half,
                );
            }
        }
    }
    reader.finish();
}
