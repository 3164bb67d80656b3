//! The sentences that state the rules and the position.

use super::position::Takes;
use super::scene::Form;
use crate::reader::{ensure, same};

pub(super) const RULES: &[Form] = &[
    Form {
        en: "Take 1( to {limit})?( from one heap)?.",
        tr: "Her hamlede (bir yığından )?(1|en az 1, en çok {limit}) taş alınır.",
        check: |scene, said| {
            let limit = if said.has("limit") {
                said.number("limit")
            } else {
                1
            };
            same(Takes::UpTo(limit), scene.position.takes)
        },
    },
    Form {
        en: "Take any number( from one heap)?.",
        tr: "Her hamlede (bir yığından )?istenildiği kadar taş alınır.",
        check: |scene, _| same(Takes::Any, scene.position.takes),
    },
    Form {
        en: "Take {takes*}( from one heap)?.",
        tr: "Her hamlede (bir yığından )?{takes*} taş alınır.",
        check: |scene, said| match scene.position.takes {
            Takes::Listed(amounts) => same(&said.numbers("takes")[..], amounts),
            _ => Err("no amounts are listed".into()),
        },
    },
    Form {
        en: "The last stone (wins|(?<misere>loses)).",
        tr: "Son taşı alan (kazanır|(?<misere>kaybeder)).",
        check: |scene, said| {
            ensure(
                !scene.position.with(&[1]).is_over(),
                "a stone can be left over",
            )?;
            same(said.has("misere"), scene.position.is_misere)
        },
    },
    Form {
        en: "Whoever cannot move (loses|(?<misere>wins)).",
        tr: "Hamle yapamayan (kaybeder|(?<misere>kazanır)).",
        check: |scene, said| same(said.has("misere"), scene.position.is_misere),
    },
];

pub(super) const STONES: &[Form] = &[Form {
    en: "(One heap of|Heaps of|The heap ha[sd]|The heaps (are|were)) {heaps*}.",
    tr: "(Tek yığında|Yığında|Yığınlarda) {heaps*} taş var(dı)?.",
    check: |scene, said| same(&said.numbers("heaps"), &scene.position.heaps),
}];

pub(super) const COUNTING: &[Form] = &[
    Form {
        en: "Count to {target} in turns, saying the next (number|1 to {limit} numbers).",
        tr: "Sırayla {target}'_ kadar sayılır; sırası gelen (sıradaki sayıyı|en az 1, en çok {limit} sayı) söyler.",
        check: |scene, said| {
            let limit = if said.has("limit") {
                said.number("limit")
            } else {
                1
            };
            same(Takes::UpTo(limit), scene.position.takes)?;
            same(said.number("target"), scene.game.start.stones())
        },
    },
    Form {
        en: "Whoever says {target} (wins|(?<misere>loses)).",
        tr: "{target} diyen (kazanır|(?<misere>kaybeder)).",
        check: |scene, said| {
            same(said.has("misere"), scene.position.is_misere)?;
            same(said.number("target"), scene.game.start.stones())
        },
    },
    Form {
        en: "No number ha[sd] been said yet.",
        tr: "Henüz hiç sayı (söylenmedi|söylenmemişti).",
        check: |scene, _| same(0, scene.count_at(&scene.position)?),
    },
    Form {
        en: "The count (is|was) at {count}.",
        tr: "En son {count} (söylendi|söylenmişti).",
        check: |scene, said| same(said.number("count"), scene.count_at(&scene.position)?),
    },
];
