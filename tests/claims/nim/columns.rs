//! The sentences and the drawings that explain several heaps by their 4s, 2s and 1s.

use super::one_heap::can_make_round;
use super::position::Position;
use super::scene::{Form, Scene, legal_move};
use crate::reader::{Check, Said, ensure, numbers_in, same};

/// The powers of two that make a number, the largest first.
pub(super) fn powers_in(number: u64) -> Vec<u64> {
    (0..64)
        .rev()
        .map(|bit| 1 << bit)
        .filter(|power| number & power != 0)
        .collect()
}

pub(super) fn is_even(position: &Position) -> bool {
    position.odd_columns() == 0
}

fn ones(position: &Position) -> usize {
    position
        .values()
        .iter()
        .filter(|&&value| value == 1)
        .count()
}

fn large_values(position: &Position) -> usize {
    position.values().iter().filter(|&&value| value > 1).count()
}

pub(super) fn has_odd_ones(position: &Position) -> bool {
    large_values(position) == 0 && ones(position) % 2 == 1
}

/// A sentence that speaks of heaps, of remainders or of values must mean the numbers that count.
fn counts_rightly(position: &Position, said: &Said) -> Check {
    match said.text("noun") {
        "heap" | "yığın" => same(&position.heaps, &position.values()),
        "remainder" | "kalan" => position.round().map(drop),
        _ => Ok(()),
    }
}

fn column_table(scene: &mut Scene, said: &Said) -> Check {
    let values = scene.position.values();
    let powers = said.numbers("powers");
    let rows: Vec<&str> = said.text("rows").trim().lines().collect();
    same(rows.len(), values.len())?;
    for ((row, &value), heap) in rows.iter().zip(&values).zip(1..) {
        let (label, cells) = row.split_once(':').ok_or("a row has no label")?;
        let cells: Vec<&str> = cells.split_whitespace().collect();
        same(numbers_in(label), vec![heap])?;
        same(cells[0], &value.to_string())?;
        same(cells.len() - 1, powers.len())?;
        let marked = powers
            .iter()
            .zip(&cells[1..])
            .filter(|(_, cell)| **cell != ".");
        let marked = marked.map(|(power, cell)| power * cell.parse::<u64>().unwrap());
        same(marked.collect(), powers_in(value))?;
    }
    let count = |power: &u64| values.iter().filter(|&value| value & power != 0).count();
    same(said.sizes("counts"), powers.iter().map(count).collect())
}

/// Heaps too large for columns are written in binary, with a `^` under each odd place.
fn binary_table(scene: &mut Scene, said: &Said) -> Check {
    let rows: Vec<&str> = said.text("rows").lines().collect();
    let mut values = Vec::new();
    for (row, heap) in rows.iter().zip(1..) {
        let (label, binary) = row.rsplit_once(' ').unwrap();
        same(numbers_in(label), vec![heap])?;
        values.push(u64::from_str_radix(binary, 2).map_err(|error| error.to_string())?);
    }
    same(values, scene.position.values())?;
    let width = rows.last().unwrap().chars().count();
    let marks = said.text("marks").chars().zip((0..width).rev());
    let marked = marks
        .filter(|&(mark, _)| mark == '^')
        .map(|(_, bit)| 1 << bit);
    same(marked.collect(), powers_in(scene.position.odd_columns()))
}

/// Follows the advice to the letter, in every heap that it allows. `changed` are the groups that
/// the heap loses or gains.
fn changing_groups_wins(position: &Position, largest: u64, changed: u64) -> Check {
    same(Some(&largest), powers_in(position.odd_columns()).first())?;
    let mut heaps = (1..)
        .zip(&position.heaps)
        .filter(|(_, stones)| *stones & largest != 0)
        .peekable();
    ensure(heaps.peek().is_some(), "no heap has that group")?;
    let wins = position.winning_moves();
    for (heap, stones) in heaps {
        let take = stones - (stones ^ changed);
        ensure(
            wins.contains(&(heap, take)),
            &format!("that is {heap}:{take}, but {wins:?} win"),
        )?;
    }
    Ok(())
}

fn wanted_value(scene: &mut Scene, said: &Said) -> Check {
    let (heap, value) = (said.size("heap"), said.number("wanted"));
    scene.wanted = Some((heap, value));
    let position = &scene.position;
    counts_rightly(position, said)?;
    let now = said.number("now");
    same(Some(&now), position.values().get(heap - 1))?;
    same(value, now ^ position.odd_columns())?;
    let gives_value = |&(from, take): &(usize, u64)| {
        from == heap && position.value(position.heaps[heap - 1] - take) == value
    };
    ensure(
        position.winning_moves().iter().any(gives_value),
        "no winning move does that",
    )
}

pub(super) const COLUMNS: &[Form] = &[
    Form {
        en: "Two moves can always make {round} together, so only each heap's remainder by {round} counts.",
        tr: "Her hamle {round}'_ tamamlanabilir; bu yüzden yalnızca yığınların {round}'_ bölümünden kalanlar önemli.",
        check: |scene, said| {
            let (position, round) = (&scene.position, said.number("round"));
            can_make_round(position, round)?;
            let remainders: Vec<u64> = position.heaps.iter().map(|stones| stones % round).collect();
            same(position.with(&remainders).is_won(), position.is_won())?;
            same(remainders, position.values())
        },
    },
    Form {
        en: "The (remainders|values) are {values*}.",
        tr: "(Kalanlar|Değerler): {values*}.",
        check: |scene, said| same(said.numbers("values"), scene.position.values()),
    },
    Form {
        en: "Each heap plays like a Nim heap the size of its Grundy value.",
        tr: "Her yığın, Grundy değeri kadar taşı olan bir Nim yığını gibi oynanır.",
        check: |scene, _| same(!is_even(&scene.position), scene.position.is_won()),
    },
    Form {
        en: "Split each (?<noun>heap|remainder|value) into 1s, 2s, 4s and so on, and count each column:",
        tr: "Her (?<noun>yığın|kalan|değer) 1'lik, 2'lik, 4'lük gibi gruplara ayrılır ve her gruptan kaç tane olduğu sayılır:",
        check: |scene, said| counts_rightly(&scene.position, said),
    },
    Form {
        en: r"(?<powers>[0-9\x20]+)\n(?<rows>( heap [^\n]+\n)+) count(?<counts>[^\n]+)",
        tr: r"(?<powers>[0-9\x20]+)\n(?<rows>( [0-9]+. yığın[^\n]+\n)+) adet(?<counts>[^\n]+)",
        check: column_table,
    },
    Form {
        en: r"(?<rows>heap 1 [01]+\n( heap [^\n]+\n)+)(?<marks> odd[^\n]*)",
        tr: r"(?<rows>1. yığın [01]+\n( [0-9]+. yığın[^\n]+\n)+)(?<marks> tek[^\n]*)",
        check: binary_table,
    },
    Form {
        en: "The columns? under {odd*} (is|are) odd.",
        tr: "{odd*} taşlık grupların sayı(sı|ları) tek.",
        check: |scene, said| same(said.numbers("odd"), powers_in(scene.position.odd_columns())),
    },
    Form {
        en: "A winning move leaves every count even.",
        tr: "Kazandıran hamle her gruptan çift sayıda bırakır.",
        check: |scene, _| {
            ensure(scene.position.is_won(), "the position is lost")?;
            let mut successors = scene.position.successors();
            ensure(
                successors.all(|after| is_even(&after) != after.is_won()),
                "other moves win",
            )
        },
    },
    Form {
        en: "Every count is even, and any move makes one of them odd. Your opponent can then even them out again, and so on to the end.",
        tr: "Her gruptan çift sayıda var; hangi hamleyi yaparsan yap en az birinin sayısı tek olur. Rakibin de her seferinde hepsini yeniden çift yapabilir.",
        check: |scene, _| {
            let position = &scene.position;
            ensure(is_even(position) && !position.is_won(), "it is odd, or won")?;
            let is_mended =
                |after: Position| !is_even(&after) && after.successors().any(|end| is_even(&end));
            ensure(
                position.successors().all(is_mended),
                "a move has no such answer",
            )
        },
    },
    Form {
        en: "Choose a heap that has a {largest} in it, and take that away.",
        tr: "İçinde {largest} taşlık grup olan bir yığın seç ve o grubu al.",
        check: |scene, said| {
            changing_groups_wins(
                &scene.position,
                said.number("largest"),
                said.number("largest"),
            )
        },
    },
    Form {
        en: "Choose a heap that has the largest of them, {largest}. Pair off the groups of the other heaps, and make the chosen heap as large as those left over.",
        tr: "Bunların en büyüğü olan {largest} taşlık grup hangi yığında varsa onu seç. Öteki yığınların gruplarını eşleştir. Açıkta kalanlar kaç ediyorsa seçtiğin yığın da o kadar olsun.",
        check: |scene, said| {
            let position = &scene.position;
            changing_groups_wins(position, said.number("largest"), position.odd_columns())
        },
    },
    Form {
        en: "To even them out, heap {heap} needs the (?<noun>remainder|value) {wanted} in place of {now}.",
        tr: "Hepsini çift yapmak için {heap}. yığının (?<noun>kalan|değer)[ıi] {now} yerine {wanted} olmalı.",
        check: wanted_value,
    },
    Form {
        en: "A heap of {left} has that (?<noun>remainder|value), so take {take} from heap {heap}.",
        tr: "{left} taşlık bir yığının (?<noun>kalan|değer)[ıi] budur; öyleyse {heap}. yığından {take} taş al.",
        check: |scene, said| {
            let position = &scene.position;
            counts_rightly(position, said)?;
            let (heap, take) = legal_move(position, said)?;
            same(
                Some((heap, position.value(said.number("left")))),
                scene.wanted,
            )?;
            ensure(!position.after((heap, take)).is_won(), "that move loses")
        },
    },
];

pub(super) const MISERE_ENDING: &[Form] = &[
    Form {
        en: "Every (?<noun>heap|remainder) is 0 or 1, and the last stone loses. The winner then always leaves only 0s and 1s, with an odd number of 1s.",
        tr: "Her (?<noun>yığın|kalan) 0 ya da 1 ve son taşı alan kaybediyor. Bu durumda kazanan, rakibine hep yalnızca 0'lar ve tek sayıda 1 bırakır.",
        check: |scene, said| {
            counts_rightly(&scene.position, said)?;
            same(0, large_values(&scene.position))?;
            scene.position.rule_wins(has_odd_ones)
        },
    },
    Form {
        en: "Now their number is {ones}, which is (even, so you can make it odd|(?<odd>odd), and no move of yours keeps that pattern).",
        tr: "Şu an {ones} tane, yani (çift sayıda 1 var; bunu tek yapabilirsin|(?<odd>tek) sayıda 1 var; hangi hamleyi yaparsan yap bu düzen bozulur).",
        check: |scene, said| {
            same(said.size("ones"), ones(&scene.position))?;
            same(said.has("odd"), said.size("ones") % 2 == 1)?;
            same(
                !said.has("odd"),
                scene
                    .position
                    .successors()
                    .any(|after| has_odd_ones(&after)),
            )
        },
    },
    Form {
        en: "Just one (?<noun>heap|remainder) is above 1, and the last stone loses, so the rule changes here: leave only 0s and 1s, with an odd number of 1s.",
        tr: "1'den büyük tek bir (?<noun>yığın|kalan) var ve son taşı alan kaybediyor; kural burada değişir: geriye yalnızca 0'lar ve tek sayıda 1 bırak.",
        check: |scene, said| {
            counts_rightly(&scene.position, said)?;
            same(1, large_values(&scene.position))?;
            scene.position.rule_wins(has_odd_ones)
        },
    },
    Form {
        en: "Or make a second heap count as more than 1, and leave an even number of 4s, of 2s and of 1s.",
        tr: "Ya da ikinci bir yığının kalanını da 1'den büyük yap; 4'lük, 2'lik ve 1'liklerden çift sayıda bırak.",
        check: |scene, _| {
            same(
                (1, true),
                (large_values(&scene.position), scene.position.is_won()),
            )?;
            scene
                .position
                .rule_wins(|after| large_values(after) == 2 && is_even(after))
        },
    },
    Form {
        en: "As the last stone loses, the rule changes near the end: once just one (?<noun>heap|remainder) is above 1, leave only 0s and 1s, with an odd number of 1s.",
        tr: "Son taşı alan kaybettiği için oyunun sonunda kural değişir: 1'den büyük tek bir (?<noun>yığın|kalan) olduğunda geriye yalnızca 0'lar ve tek sayıda 1 bırak.",
        check: |scene, said| {
            counts_rightly(&scene.position, said)?;
            ensure(scene.position.is_misere, "the last stone wins")?;
            let mut endings = scene
                .position
                .successors()
                .filter(|after| large_values(after) == 1);
            endings.try_for_each(|after| after.rule_wins(has_odd_ones))
        },
    },
];

pub(super) const COUNT_OF_ONES: &[Form] = &[Form {
    en: "Heaps that count as 1 now: {ones}.",
    tr: "Şu an 1 sayılan {ones} yığın var.",
    check: |scene, said| same(said.size("ones"), ones(&scene.position)),
}];
