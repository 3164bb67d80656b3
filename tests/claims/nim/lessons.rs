//! The lessons: each page against its own position, and the reply to every move on it.

use super::columns::{changing_groups_wins, is_even, powers_in};
use super::game::Game;
use super::one_heap::{can_make_round, is_list_of, multiples_are_lost, stops};
use super::position::{Position, Takes};
use super::replies::{REPLIES, read_replies};
use super::scene::{Form, Scene};
use super::setting::{RULES, STONES};
use crate::LANGUAGES;
use crate::reader::{Api, Check, Reader, Said, ensure, same, text_of};
use serde_json::{Value, json};

/// The group `safe` must list the lost heaps from the first that is not empty, with no gap.
fn safe_numbers(position: &Position, said: &Said) -> Check {
    let mut lost = position.lost_heaps(60);
    lost.retain(|&stones| stones > 0);
    ensure(
        lost.starts_with(&said.numbers("safe")),
        &format!("they are {lost:?}"),
    )
}

/// Each of these groups must be a number, followed by the powers of two that make it.
fn split_numbers(said: &Said, names: &[&str]) -> Result<Vec<u64>, String> {
    let split = |name: &&str| {
        let numbers = said.numbers(name);
        same(&numbers[1..], &powers_in(numbers[0]))?;
        Ok(numbers[0])
    };
    names.iter().map(split).collect()
}

const ONE_HEAP_LESSONS: &[Form] = &[
    Form {
        en: r"Can you win at once\?",
        tr: r"Tek hamlede kazanabilir misin\?",
        check: |scene, _| scene.position.rule_wins(Position::is_over),
    },
    Form {
        en: "Whoever is left {won*} stones wins. Whoever is left {lost} loses, since every move leaves {won*}.",
        tr: "Önünde {won*} taş kalan kazanır. Önünde {lost} taş kalan ise kaybeder, çünkü ne alırsa alsın {won*} taş bırakır.",
        check: |scene, said| {
            let lost = scene.position.with(&[said.number("lost")]);
            let mut left: Vec<u64> = lost.successors().map(|after| after.stones()).collect();
            left.reverse();
            same(said.numbers("won"), left)?;
            ensure(!lost.is_won(), "that heap is won")
        },
    },
    Form {
        en: "To be sure of leaving {second}, first leave {first}.",
        tr: "{second} bırakmayı garantilemek için önce {first} bırak.",
        check: |scene, said| {
            same(
                &[said.number("first"), said.number("second")][..],
                &stops(&scene.position)[..2],
            )
        },
    },
    Form {
        en: "If your opponent takes {pairs~}. Together you always make {round}.",
        tr: "Rakibin (?<pairs>[0-9][^;]+); ikinizin toplamı hep {round} eder.",
        check: |scene, said| {
            let round = scene.position.round()?;
            same(said.number("round"), round)?;
            same(
                said.numbers("pairs"),
                (1..round).flat_map(|take| [take, round - take]).collect(),
            )
        },
    },
    Form {
        en: "Go on counting back in fours: {safe*} and so on.",
        tr: "Dörder dörder saymayı sürdür: {safe*}…",
        check: |scene, said| {
            same(4, scene.position.round()?)?;
            safe_numbers(&scene.position, said)
        },
    },
    Form {
        en: "Leave {stops*}. After your first move, always make your opponent's move up to {round}.",
        tr: "Sırayla {stops*} bırak. İlk hamlenden sonra rakibinin aldığını hep {round}'_ tamamla.",
        check: |scene, said| {
            same(said.number("round"), scene.position.round()?)?;
            is_list_of(said.text("stops"), &stops(&scene.position))
        },
    },
    Form {
        en: "Now a move may take up to {limit}.",
        tr: "Artık bir hamlede en çok {limit} taş alınıyor.",
        check: |scene, said| same(Takes::UpTo(said.number("limit")), scene.position.takes),
    },
    Form {
        en: "Whatever your opponent takes, you can make it up to {round}, the limit plus one. So the safe numbers are {safe*} and so on.",
        tr: "Rakibin kaç taş alırsa alsın bunu {round}'_, yani sınırın bir fazlasına tamamlayabilirsin. Demek ki güvenli sayılar {safe*}…",
        check: |scene, said| {
            can_make_round(&scene.position, said.number("round"))?;
            safe_numbers(&scene.position, said)
        },
    },
    Form {
        en: "divide it by the limit plus one, and take the remainder.",
        tr: "taş sayısını sınırın bir fazlasına böl ve kalan kadar taş al.",
        check: |scene, _| {
            let position = &scene.position;
            same(
                vec![(1, position.stones() % position.round()?)],
                position.winning_moves(),
            )
        },
    },
    Form {
        en: r"(If the limit is k, leave|leave (?<more>one more than)) a multiple of k \+ {extra}.",
        tr: r"(Sınır k ise rakibine )?k \+ {extra}'_ (katı kadar|(?<more>katından bir fazla)) taş bırak.",
        check: |scene, said| {
            let round = scene.position.round()? - 1 + said.number("extra");
            let rest = u64::from(said.has("more"));
            scene
                .position
                .rule_wins(|after| after.stones() % round == rest)
        },
    },
    Form {
        en: "You want to leave {last}. Two moves can still always make {round}, so count back in fours from {last}.",
        tr: "Amacın {last} taş bırakmak. İki hamle yine hep {round}'_ tamamlanabilir; öyleyse {last}'_ başlayıp dörder dörder say.",
        check: |scene, said| {
            can_make_round(&scene.position, said.number("round"))?;
            let fours = (said.number("last")..=60).step_by(4);
            same(fours.collect(), scene.position.lost_heaps(60))
        },
    },
    Form {
        en: "The safe numbers are {safe*} and so on: (?<more>one more than) a multiple of {round}.",
        tr: "Güvenli sayılar {safe*}…, yani {round}'_ katlarından (?<more>bir fazlası).",
        check: |scene, said| {
            safe_numbers(&scene.position, said)?;
            multiples_are_lost(&scene.position, said)
        },
    },
];

const HEAPS_LESSON: &[Form] = &[
    Form {
        en: "If two heaps are equal, you can copy",
        tr: "İki yığın eşitse rakibinin her hamlesini öteki yığında aynen tekrarlayabilirsin;",
        check: |scene, _| {
            scene
                .position
                .rule_wins(|after| after.heaps == [after.heaps[0]; 2])
        },
    },
    Form {
        en: "With more heaps, split each into a 4, a 2 and a 1, using each at most once: {first~}, and {second~}.",
        tr: "Daha çok yığın varsa her birini 4'lük, 2'lik ve 1'lik gruplara ayır; her gruptan en çok bir tane olsun: {first~}, {second~}.",
        check: |_, said| split_numbers(said, &["first", "second"]).map(drop),
    },
    Form {
        en: "Make twins for the {first} and the {second}.",
        tr: "Üçüncü yığında, {first} ile {second}'_ eşleri kadar taş bırak.",
        check: |scene, said| {
            let (first, second) = (said.number("first"), said.number("second"));
            scene
                .position
                .rule_wins(|after| after.heaps == [first, second, first + second])
        },
    },
    Form {
        en: r"Here {first~}, {second~}, and {third~}. Count the 4s, the 2s and the 1s. Which has no twin\?",
        tr: r"Burada {first~}, {second~} ve {third~}. 4'lükleri, 2'likleri ve 1'likleri say. Hangisinin eşi yok\?",
        check: |scene, said| {
            same(
                &split_numbers(said, &["first", "second", "third"])?,
                &scene.position.heaps,
            )?;
            same(1, powers_in(scene.position.odd_columns()).len())
        },
    },
    Form {
        en: "Here {first}, {second~} and {third~} have an odd number of {large}s and of {small}s.",
        tr: "{first}, {second~} ve {third~} içinde {large}'_ de {small}'_ de sayısı tek.",
        check: |scene, said| {
            let heaps = [
                said.numbers("first"),
                split_numbers(said, &["second", "third"])?,
            ];
            same(&heaps.concat(), &scene.position.heaps)?;
            let odd = vec![said.number("large"), said.number("small")];
            same(odd, powers_in(scene.position.odd_columns()))
        },
    },
    Form {
        en: r"Choose a heap that has the largest odd group, a {large}, and take that away. If the heap has a {small} as well, take it too; if not, put a {small} back. So {stones} becomes {stones} − {large} \+ {small}.",
        tr: r"Bunların büyüğü olan {large}'_ hangi yığında varsa onu seç ve {large}'_ al. O yığında {small}'_ de varsa onu da al, yoksa {small} taş geri koy. Örneğin {stones}'_ geriye {stones} − {large} \+ {small} taş kalır.",
        check: |scene, said| {
            let position = &scene.position;
            let [stones, large, small] = ["stones", "large", "small"].map(|name| said.number(name));
            changing_groups_wins(position, large, large | small)?;
            let is_example = |&(heap, take): &(usize, u64)| {
                position.heaps[heap - 1] == stones && take + small == large
            };
            ensure(
                position.winning_moves().iter().any(is_example),
                "the example loses",
            )
        },
    },
    Form {
        en: "Leave an even number of 4s, of 2s and of 1s.",
        tr: "4'lüklerden de 2'liklerden de 1'liklerden de çift sayıda bırak.",
        check: |scene, _| scene.position.rule_wins(is_even),
    },
];

fn position_of(page: &Value) -> Position {
    let game = &page["view"]["game"];
    assert!(
        game["takes"].is_null() && game["moves"] == json!([]),
        "{game}"
    );
    let heaps: Vec<u64> = serde_json::from_value(game["heaps"].clone()).unwrap();
    let takes = game["limit"].as_u64().map_or(Takes::Any, Takes::UpTo);
    Position::new(&heaps, takes, game["misere"] == true)
}

#[test]
fn lessons_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[ONE_HEAP_LESSONS, HEAPS_LESSON, REPLIES], &[RULES, STONES]);
    for language in LANGUAGES {
        for lesson in api
            .ask("nim/lessons", language, &json!({}))
            .as_array()
            .unwrap()
        {
            let pages = lesson["pages"].as_array().unwrap();
            for page in pages {
                let position = position_of(page);
                assert!(position.is_won(), "no move is right on {page}");
                for text in [&page["text"], &page["view"]["rules"], &page["view"]["text"]] {
                    reader.read(language, &text_of(text), &Scene::at(&position));
                }
                read_replies(&api, &mut reader, language, &Game::new(&position));
            }
            let last = Scene::at(&position_of(pages.last().unwrap()));
            reader.read(language, &text_of(&lesson["summary"]), &last);
        }
    }
    reader.finish();
}
