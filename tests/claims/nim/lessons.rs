//! The lessons: each page against its own position, and the reply to every move on it.

use super::columns::{is_even, powers_in};
use super::game::Game;
use super::one_heap::{can_make_round, is_list_of, multiples_are_lost, stops};
use super::position::{Position, Takes};
use super::replies::{REPLIES, read_replies};
use super::scene::{Form, Scene};
use super::setting::{COUNTING, RULES, STONES};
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
        en: "On your turn, {won*} stones are a win. With {lost} you lose, since every move leaves {won*}.",
        tr: "Sıra sendeyken {won*} taş varsa kazanırsın. {lost} taş varsa kaybedersin, çünkü ne alırsan al {won*} taş bırakırsın.",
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
        en: "(Leave a multiple of the limit plus one|leave (?<more>one stone more) than you would otherwise).",
        tr: "(Rakibine, sınırın bir fazlasının katı kadar|her zamankinden (?<more>bir fazla)) taş bırak.",
        check: |scene, said| {
            let round = scene.position.round()?;
            let rest = u64::from(said.has("more"));
            scene
                .position
                .rule_wins(|after| after.stones() % round == rest)
        },
    },
    Form {
        en: "You want to leave {last}. Two moves can still always make {round}, so count up in fours from {last}.",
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

const WHOLE_GAMES: &[Form] = &[
    Form {
        en: "Two players take turns to take {takes*} stones from a heap, and whoever takes the last stone wins.",
        tr: "İki oyuncu bir yığından sırayla {takes*} taş alır; son taşı alan kazanır.",
        check: |scene, said| {
            same(
                said.numbers("takes"),
                (1..scene.position.round()?).collect(),
            )
        },
    },
    Form {
        en: "Here is a whole game. {game~} Whatever is taken now, you take the rest.",
        tr: "İşte baştan sona bir oyun. {game~} Artık o kaç alırsa alsın, gerisini sen alırsın.",
        check: |scene, said| {
            // The first move has no opponent's before it. Then come their move, yours, and what is left.
            let numbers = [vec![0], said.numbers("game")].concat();
            let round = scene.position.round()?;
            let mut stones = scene.position.stones();
            for &[theirs, yours, left] in numbers.as_chunks().0 {
                ensure(
                    theirs < round && (1..round).contains(&yours),
                    "a move is illegal",
                )?;
                same(left + theirs + yours, stones)?;
                ensure(!scene.position.with(&[left]).is_won(), "a move loses")?;
                stones = left;
            }
            same(round, stones)
        },
    },
    Form {
        en: "Each player says the next {takes*} numbers. The numbers that are left to say are the stones, so leave {left} of them.",
        tr: "Her oyuncu sıradaki {takes*} sayıyı söyler. Henüz söylenmemiş sayılar taşların yerini tutar; öyleyse onlardan {left} tane bırak.",
        check: |scene, said| {
            same(
                said.numbers("takes"),
                (1..scene.position.round()?).collect(),
            )?;
            same(said.number("left"), stops(&scene.position)[0])
        },
    },
    Form {
        en: "Count back from {target} in fours: {stops*}. Stop on each of those, and you will be the one to say {target}.",
        tr: "{target}'_ geriye dörder dörder say: {stops*}. Hep bu sayılarda durursan {target}'_ sen söylersin.",
        check: |scene, said| {
            let mut numbers = [said.numbers("target"), said.numbers("stops")].concat();
            numbers.reverse();
            same(numbers, numbers_to_stop_on(&scene.position))
        },
    },
    Form {
        en: "Stop on {stops*}.",
        tr: "Şu sayılarda dur: {stops*}.",
        check: |scene, said| same(said.numbers("stops"), numbers_to_stop_on(&scene.position)),
    },
];

fn numbers_to_stop_on(position: &Position) -> Vec<u64> {
    let stops = stops(position).into_iter();
    stops.map(|left| position.stones() - left).collect()
}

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
        en: "With more heaps, split each into a 4, a 2 and a 1, the largest first and each at most once: {first~}, and {second~}.",
        tr: "Daha çok yığın varsa her birini büyükten başlayarak 4'lük, 2'lik ve 1'lik gruplara ayır; her gruptan en çok bir tane olsun: {first~}, {second~}.",
        check: |_, said| split_numbers(said, &["first", "second"]).map(drop),
    },
    Form {
        en: "Here the {first} and the {second} have none, so leave their twins in the third heap.",
        tr: "Burada {first}'_ de {second}'_ de eşi yok; üçüncü yığında onların eşlerini bırak.",
        check: |scene, said| {
            let (first, second) = (said.number("first"), said.number("second"));
            scene
                .position
                .rule_wins(|after| after.heaps == [first, second, first + second])
        },
    },
    Form {
        en: r"Here {first~}, {second~}, and {third~}. Pair off the 4s, the 2s and the 1s. Which group is left over\?",
        tr: r"Burada {first~}, {second~} ve {third~}. 4'lükleri, 2'likleri ve 1'likleri eşleştir. Hangi grup açıkta kalıyor\?",
        check: |scene, said| {
            same(
                &split_numbers(said, &["first", "second", "third"])?,
                &scene.position.heaps,
            )?;
            same(1, powers_in(scene.position.odd_columns()).len())
        },
    },
    Form {
        en: "Charles Bouton proved in 1901 that twins are the whole secret:",
        tr: "Charles Bouton 1901'de bütün sırrın eşlerde olduğunu kanıtladı:",
        check: |scene, _| scene.position.rule_wins(is_even),
    },
    Form {
        en: "If you cover the {covered}, you see {first~} and {second~}, so (?<fits>leave|it would need) {left}.",
        tr: "{covered}'_ kapatırsan {first~} ile {second~} görünür; (?<fits>öyleyse orada|oraya) {left} (bırak|gerekirdi).",
        check: |scene, said| {
            let mut heaps = vec![said.number("covered")];
            for name in ["first", "second"] {
                heaps.push(said.numbers(name).iter().sum());
                same(said.numbers(name), powers_in(heaps[heaps.len() - 1]))?;
            }
            let left = scene
                .position
                .with(&[said.number("left"), heaps[1], heaps[2]]);
            ensure(!left.is_won(), "that would lose")?;
            let fits = ["leave", "öyleyse orada"].contains(&said.text("fits"));
            same(fits, said.number("left") < heaps[0])?;
            heaps.sort_unstable();
            same(&heaps, &scene.position.heaps)
        },
    },
    Form {
        en: "A larger heap has an {group} too: {split~}.",
        tr: "Daha büyük bir yığında {group}'_ de bulunur: {split~}.",
        check: |_, said| {
            split_numbers(said, &["split"])?;
            same(said.number("group"), said.numbers("split")[1])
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
    let mut reader = Reader::new(
        &[ONE_HEAP_LESSONS, WHOLE_GAMES, HEAPS_LESSON, REPLIES],
        &[RULES, STONES, COUNTING],
    );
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
                let mut game = Game::new(&position);
                game.is_counting = page["view"]["game"]["mode"] == "count";
                for text in [&page["text"], &page["view"]["rules"], &page["view"]["text"]] {
                    reader.read(language, &text_of(text), &Scene::of(&game));
                }
                read_replies(&api, &mut reader, language, &Game::new(&position));
            }
            let last = Scene::at(&position_of(pages.last().unwrap()));
            reader.read(language, &text_of(&lesson["summary"]), &last);
        }
    }
    reader.finish();
}

#[test]
fn each_exercise_of_the_course_can_be_won() {
    let api = Api::start();
    let units = api.ask("course/units", "en", &json!({}));
    let of_nim = units
        .as_array()
        .unwrap()
        .iter()
        .filter(|unit| unit["game"] == "nim");
    let exercises: Vec<&Value> = of_nim
        .flat_map(|unit| unit["exercises"].as_array().unwrap())
        .collect();
    assert!(exercises.len() > 5);
    for (exercise, seed) in exercises
        .iter()
        .flat_map(|&exercise| (0..20).map(move |seed| (exercise, seed)))
    {
        let mut request = exercise.clone();
        request["seed"] = seed.into();
        let page = api.ask("nim/practice", "en", &request);
        let position = position_of(&page);
        assert!(position.is_won() && page["is_whole"] == true, "{page}");
        assert_eq!(page["view"]["game"]["misere"], exercise["misere"]);
        assert_eq!(position.heaps.len() > 1, exercise["mode"] == "heaps");
    }
}
