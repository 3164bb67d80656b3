//! `nim table`.

use super::one_heap::{no_move_means_lost, no_move_means_won};
use super::position::{Position, Takes, all_rules};
use super::scene::{Form, Scene};
use super::setting::RULES;
use crate::LANGUAGES;
use crate::reader::{Check, Reader, Said, ensure, same};
use crate::support::command::run;

const LARGEST_HEAP: u64 = 45;

/// The values of lone heaps, far beyond the table. In misère play a heap with no move has 1.
fn lone_values(rules: &Position) -> Vec<u64> {
    let mut values = Vec::new();
    for stones in 0..100 {
        let has_won = rules.is_misere && rules.with(&[stones]).is_over();
        values.push(if has_won {
            1
        } else {
            rules.least_unreached(stones, &values)
        });
    }
    values
}

fn period(scene: &mut Scene, said: &Said) -> Check {
    let values = lone_values(&scene.position);
    let repeats = |start: usize, length: usize| {
        (start..values.len() - length).all(|heap| values[heap] == values[heap + length])
    };
    let length = (1..30)
        .find(|&length| repeats(40, length))
        .ok_or("there is no period")?;
    let start = (0..).find(|&start| repeats(start, length)).unwrap();
    let said_start = if said.has("start") {
        said.size("start")
    } else {
        0
    };
    same((said_start, said.size("length")), (start, length))
}

fn block(scene: &mut Scene, said: &Said) -> Check {
    let heaps = said.numbers("heaps");
    let first = scene.heaps_listed;
    scene.heaps_listed += heaps.len() as u64;
    same(&heaps, &(first..scene.heaps_listed).collect())?;
    let is_won = |&stones: &u64| scene.position.with(&[stones]).is_won();
    let letters = said.text("outcomes").split_whitespace();
    let outcomes: Vec<bool> = letters.map(|letter| matches!(letter, "W" | "+")).collect();
    same(outcomes, heaps.iter().map(is_won).collect())?;
    let values = lone_values(&scene.position);
    same(
        &said.numbers("values")[..],
        &values[first as usize..][..heaps.len()],
    )
}

pub(super) const PERIOD: &[Form] = &[Form {
    en: "The pattern repeats every {length}(, from heap {start} on)?.",
    tr: "Düzen ({start} taşlık yığından başlayarak )?her {length} taşta bir tekrarlanır.",
    check: period,
}];

const TABLE: &[Form] = &[
    Form {
        en: r"heap(?<heaps>[^\n]+)\noutcome(?<outcomes>[WL\x20]+)\nGrundy(?<values>[^\n]+)",
        tr: r"yığın(?<heaps>[^\n]+)\nsonuç(?<outcomes>[-+\x20]+)\nGrundy(?<values>[^\n]+)",
        check: block,
    },
    Form {
        en: "W: the player to move wins. L: that player loses.",
        tr: r"\+: sırası gelen kazanır. -: sırası gelen kaybeder.",
        check: |scene, _| ensure(scene.heaps_listed > 0, "there is no table"),
    },
    Form {
        en: "A heap's Grundy value is the smallest number that none of its moves leads to.",
        tr: "Bir yığının Grundy değeri, hiçbir hamlesiyle varılamayan en küçük değerdir.",
        check: |scene, _| no_move_means_lost(&scene.position),
    },
    Form {
        en: "A heap with no move has the value 1, and any other the smallest number that none of its moves leads to.",
        tr: "Hamlesi olmayan yığının değeri 1'dir; ötekilerin değeri, hiçbir hamlesiyle varılamayan en küçük değerdir.",
        check: |scene, _| no_move_means_won(&scene.position),
    },
];

/// The options for these rules. Without any, a table is of the 21 game.
fn options(rules: &Position) -> Option<String> {
    let takes = match rules.takes {
        Takes::Any => return None,
        Takes::UpTo(limit) => format!("--limit {limit}"),
        Takes::Listed(amounts) => {
            let amounts: Vec<String> = amounts.iter().map(u64::to_string).collect();
            format!("--takes {}", amounts.join(","))
        }
    };
    Some(takes + if rules.is_misere { " --misere" } else { "" })
}

#[test]
fn tables_are_true() {
    let mut reader = Reader::new(&[TABLE, PERIOD], &[RULES]);
    for rules in all_rules() {
        let Some(options) = options(&rules) else {
            continue;
        };
        for language in LANGUAGES {
            let line =
                format!("hamle nim table {options} --up-to {LARGEST_HEAP} --lang {language}");
            let scene = reader.read(language, &run(&line).exits(0).out, &Scene::at(&rules));
            assert_eq!(scene.heaps_listed, LARGEST_HEAP + 1, "{line}");
        }
    }
    reader.finish();
}
