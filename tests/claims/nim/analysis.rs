//! `nim analyze`.

use super::columns::{COLUMNS, MISERE_ENDING};
use super::one_heap::ONE_HEAP;
use super::position::{Position, Takes, positions};
use super::scene::{Form, MOVES, Scene};
use super::setting::{RULES, STONES};
use super::tables::PERIOD;
use crate::LANGUAGES;
use crate::reader::{Api, Reader, ensure, same, text_of};

const VERDICTS: &[Form] = &[
    Form {
        en: "No move is left, so the player to move has (lost|(?<won>won)).",
        tr: "Yapılacak hamle kalmadı; sırası gelen oyuncu (kaybetti|(?<won>kazandı)).",
        check: |scene, said| {
            ensure(scene.position.is_over(), "a move is left")?;
            same(said.has("won"), scene.position.is_won())
        },
    },
    Form {
        en: "The player to move wins, with (just {count} move|any of these {count} moves):",
        tr: "Sırası gelen oyuncu kazanır. Kazandıran {count} hamle var:",
        check: |scene, said| scene.announce_all_wins(said.size("count")),
    },
    Form {
        en: "The player to move loses against best play. The best try is to make the game long:",
        tr: "Rakibi hata yapmazsa sırası gelen oyuncu kaybeder. En iyisi oyunu uzatmak:",
        check: |scene, _| scene.announce_best_try(),
    },
];

#[test]
fn analyses_are_true() {
    let api = Api::start();
    let forms = [
        VERDICTS,
        MOVES,
        RULES,
        STONES,
        ONE_HEAP,
        PERIOD,
        COLUMNS,
        MISERE_ENDING,
    ];
    let mut reader = Reader::new(&forms, &[]);
    let mut positions = positions(12);
    // The smallest heap that is drawn in binary.
    positions.push(Position::new(&[1, 1024], Takes::Any, false));
    for position in &positions {
        for language in LANGUAGES {
            let text = text_of(&api.ask("nim/analyze", language, &position.fields())["text"]);
            let scene = reader.read(language, &text, &Scene::at(position));
            assert_eq!(scene.named.is_empty(), position.is_over(), "{text}");
        }
    }
    reader.finish();
}
