//! A tournament: its draw against its match cards, and those against its key.

use super::position::{
    COUNTING, HEAPS_IN_WORDS, Position, Rules, amounts, check_numbers, read_heaps,
};
use super::question::NimQuestion;
use crate::paper::Question;
use crate::paper::class::list_in;
use crate::paper::key::PAGE;
use crate::paper::reader::{Area, Form, Met, Printout, Text, View, in_both_languages};
use crate::support::command::Folder;
use std::collections::{BTreeMap, BTreeSet};

const FOOT: Form = Form(
    "^hamle [0-9.]+( --seed {seed})? · ({count} matches|one match) · code (?<code>[0-9A-F]+)$",
    "^hamle [0-9.]+( --seed {seed})? · {count} maç · kod (?<code>[0-9A-F]+)$",
);
const KEY: Form = Form("^Answer key$", "^Cevap anahtarı$");
const MATCH: Form = Form("^Match$", "^Maç$");
const PLAYER: Form = Form("^Player$", "^Oyuncu$");
const GROUP: Form = Form("^Group {group} *$", "^{group}. grup *$");
const GROUP_ROUND: Form = Form(
    "^Group {group}, round {round}$",
    "^{group}. grup, {round}. tur$",
);
const FINAL: Form = Form("^Final$", "^Final$");
const SEMI_FINAL: Form = Form("^Semi-final$", "^Yarı final$");
const CARD: Form = Form(
    "^Match {number} · (?<stage>[^¶]+)$",
    "^{number}. maç · (?<stage>[^¶]+)$",
);
const GAMES: [Form; 3] = [
    Form("^First game: A starts$", "^İlk oyun: A başlar$"),
    Form("^Second game: B starts$", "^İkinci oyun: B başlar$"),
    Form("^If level: ", "^Eşitlikte: "),
];
const NOTATION: Form = Form(
    "2:3 takes 3 stones from heap 2.",
    "2:3, 2. yığından 3 taş almaktır.",
);

/// A line of the list of matches.
struct Listed<'a> {
    stage: View<'a>,
    seats: [String; 2],
}

fn tournament(arguments: &str) -> Met {
    in_both_languages(&format!("nim --layout tournament {arguments}"), check)
}

fn check(printout: &Printout) {
    let pages: Vec<View> = printout.pages().into_iter().map(View::body).collect();
    let (key, sheets): (Vec<View>, Vec<View>) =
        pages.iter().partition(|page| page.take(KEY).is_some());
    let (groups, matches) = read_draw(&sheets);
    check_draw(printout, &groups, &matches);
    let cards: Vec<View> = sheets.iter().flat_map(|&page| cards_on(page)).collect();
    let lines: Vec<Vec<View>> = key
        .iter()
        .flat_map(|page| page.tables())
        .flat_map(|table| table.into_iter().skip(1))
        .collect();
    assert_eq!([cards.len(), lines.len()], [matches.len(); 2]);
    for (number, ((listed, card), line)) in (1..).zip(matches.iter().zip(cards).zip(lines)) {
        let [first, second, tie_break] = read_card(card, number, listed);
        assert_eq!(first, second, "both games have one start");
        assert_eq!(line[0].read(), number.to_string());
        check_key_cells(&line[1..3], first);
        check_key_cells(&line[3..5], tie_break);
    }
    key[0].expect(NOTATION);
    let mut codes = BTreeSet::new();
    for (index, page) in pages.iter().enumerate() {
        let foot = page.page().foot();
        foot.take(PAGE);
        let said = foot.expect(FOOT);
        assert_eq!(said.has("seed"), index >= sheets.len());
        assert_eq!(said.numbers("count").pop().unwrap_or(1), matches.len());
        codes.insert(said.text("code").to_owned());
    }
    assert_eq!(codes.len(), 1);
}

/// A name may be split anywhere to fit its cell.
fn squeezed(text: &str) -> String {
    text.replace(' ', "")
}

fn read_draw<'a>(pages: &[View<'a>]) -> (Vec<Vec<String>>, Vec<Listed<'a>>) {
    let (mut groups, mut matches) = (Vec::new(), Vec::new());
    for table in pages.iter().flat_map(|page| page.tables()) {
        let (head, rows) = table.split_first().unwrap();
        if head[0].take(PLAYER).is_some() {
            rows.iter()
                .for_each(|row| assert!(!row[0].read().is_empty() && row[1].words().is_empty()));
        } else if head[0].take(MATCH).is_some() {
            for row in rows {
                assert_eq!(row[0].read(), (matches.len() + 1).to_string());
                let seats = [row[2], row[3]].map(|cell| squeezed(&cell.read()));
                matches.push(Listed {
                    stage: row[1],
                    seats,
                });
            }
        } else {
            assert_eq!(head[0].expect(GROUP).number("group"), groups.len() + 1);
            let member = |(place, row): (usize, &Vec<View>)| {
                assert_eq!(
                    (head[place].read(), row[place].read()),
                    (place.to_string(), "×".to_owned())
                );
                squeezed(row[0].read().strip_prefix(&format!("{place}. ")).unwrap())
            };
            groups.push((1..).zip(rows).map(member).collect());
        }
    }
    (groups, matches)
}

/// Everyone is in it once, each pair of a group meets once, and the knock-out leaves one winner.
fn check_draw(printout: &Printout, groups: &[Vec<String>], matches: &[Listed]) {
    let in_words = |english: String, turkish: String| {
        squeezed(if matches[0].stage.language() == "tr" {
            &turkish
        } else {
            &english
        })
    };
    let numbered = (1..=printout.pupils())
        .map(|number| in_words(format!("Player {number}"), format!("{number}. oyuncu")));
    let mut left: BTreeSet<String> = match printout.names() {
        names if names.is_empty() => numbered.collect(),
        names => names.iter().map(|name| squeezed(name)).collect(),
    };
    assert_eq!(
        groups.is_empty(),
        printout.option("--system") == Some("knock-out")
    );
    let mut pairs = BTreeSet::new();
    for (number, members) in (1..).zip(groups) {
        assert!(members.iter().all(|member| left.remove(member)));
        assert!(
            members.len().abs_diff(groups[0].len()) <= 1 && (3..=5).contains(&members.len())
                || printout.pupils() == 2
        );
        left.insert(in_words(
            format!("Winner of group {number}"),
            format!("{number}. grubun birincisi"),
        ));
        for one in members {
            pairs.extend(
                members
                    .iter()
                    .filter(|other| one < *other)
                    .map(|other| (number, one, other)),
            );
        }
    }
    let mut busy = BTreeSet::new();
    // For each entrant of the knock-out, the most matches that a player needs to get there.
    let mut depths: BTreeMap<String, usize> = left.into_iter().map(|seat| (seat, 0)).collect();
    let rounds = depths.len().next_power_of_two().ilog2() as usize;
    for (
        number,
        Listed {
            stage,
            seats: [one, other],
        },
    ) in (1..).zip(matches)
    {
        if let Some(said) = stage.take(GROUP_ROUND) {
            assert!(pairs.remove(&(said.number("group"), one.min(other), one.max(other))));
            assert!(
                [one, other]
                    .iter()
                    .all(|&seat| busy.insert((said.number("round"), seat)))
            );
            continue;
        }
        let depth = 1 + depths
            .remove(one)
            .unwrap()
            .max(depths.remove(other).unwrap());
        assert!(depth <= rounds);
        assert_eq!(stage.take(FINAL).is_some(), depths.is_empty());
        assert_eq!(
            stage.take(SEMI_FINAL).is_some(),
            (1..=2).contains(&depths.len())
        );
        stage.read();
        depths.insert(
            in_words(
                format!("Winner of match {number}"),
                format!("{number}. maçın galibi"),
            ),
            depth,
        );
    }
    assert!(pairs.is_empty() && depths.len() == 1);
}

/// Each reaches from its heading to the line along which it is cut off.
fn cards_on(page: View<'_>) -> Vec<View<'_>> {
    let headings = page.texts().filter(|text| page.peek(text, CARD).is_some());
    let cuts = page.lines().filter(|line| line.is_dashed);
    headings
        .zip(cuts)
        .map(|(heading, cut)| page.between(heading.place.y - heading.size, cut.area.top))
        .collect()
}

/// The starts of its three games.
fn read_card(card: View, number: usize, listed: &Listed) -> [Position; 3] {
    let said = card.expect(CARD);
    assert_eq!(
        (said.number("number"), said.text("stage")),
        (number, &*listed.stage.words())
    );
    let headings: [&Text; 3] = GAMES.map(|form| card.locate(form).unwrap().0);
    let head = card.between(card.area.top, headings[0].place.y - 1.0);
    let rules = head.texts().last().unwrap();
    let counting = card.peek(rules, COUNTING);
    let stated = || match &counting {
        Some(said) => Rules::of(said, said),
        None => Rules::stated_in(rules, card).unwrap(),
    };
    let seats = squeezed(&head.read());
    let at = listed.seats.each_ref().map(|seat| {
        seats
            .find(&format!("{seat}):"))
            .or(seats.find(seat))
            .unwrap()
    });
    assert!(
        at[0] < seats.rfind(['B']).unwrap() && at[0] < at[1],
        "{card:?}"
    );
    headings.map(|heading| {
        let place = heading.place;
        let right = headings
            .iter()
            .filter(|other| other.place.y == place.y && other.place.x > place.x);
        let below = headings.iter().filter(|other| other.place.y > place.y);
        let game = card.at(Area {
            left: place.x,
            top: place.y,
            right: right
                .map(|other| other.place.x)
                .fold(card.area.right, f32::min),
            bottom: below
                .map(|other| other.place.y)
                .fold(card.area.bottom, f32::min),
        });
        let heaps = match game.take(COUNTING).as_ref().or(counting.as_ref()) {
            Some(said) => {
                assert!(check_numbers(game, said.number("target") as u64, &stated()));
                amounts(said, "target")
            }
            None => read_heaps(game),
        };
        Position {
            rules: stated(),
            is_counting: counting.is_some(),
            heaps,
        }
    })
}

/// The start, and the best play from it.
fn check_key_cells(cells: &[View], position: Position) {
    let heaps = match cells[0].take(COUNTING) {
        Some(said) => amounts(&said, "target"),
        None => amounts(&cells[0].expect(HEAPS_IN_WORDS), "stones"),
    };
    assert_eq!(heaps, position.heaps);
    NimQuestion(position).check_mark(cells[1]);
}

#[test]
fn any_number_of_pupils_gets_a_whole_tournament() {
    for system in ["groups", "knock-out"] {
        for pupils in [2, 3, 4, 5, 6, 7, 9, 13, 21] {
            tournament(&format!(
                "--system {system} --pupils {pupils} --seed {pupils}"
            ));
        }
    }
}

#[test]
fn a_class_plays_under_its_names() {
    let folder = Folder::new();
    let class = list_in(&folder, 11);
    tournament(&format!("{class} --seed 1 --key key.svg"));
    tournament(&format!("{class} --system knock-out --paper a5 --seed 2"));
}

#[test]
fn every_kind_of_game_can_be_played() {
    for game in [
        "--mode 21",
        "--mode limit --misere",
        "--mode count",
        "--takes 1,3,4",
        "3-5-7 1-2-4-6",
    ] {
        tournament(&format!("{game} --pupils 4 --seed 3"));
    }
}
