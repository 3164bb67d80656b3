//! Rules and heaps, as they are printed.

use super::question::STOPS_ON;
use crate::oracle::nim::{Move, Nim};
use crate::paper::reader::{Form, Ink, Said, Shape, Text, View};

pub(super) const LISTED: Form = Form(
    "Take {takes*}(?<several> from one heap)?.",
    "Her hamlede (?<several>bir yığından )?{takes*} taş alınır.",
);
const UP_TO: Form = Form(
    "Take 1 to {limit}(?<several> from one heap)?.",
    "Her hamlede (?<several>bir yığından )?en az 1, en çok {limit} taş alınır.",
);
const ANY: Form = Form(
    "Take any number(?<several> from one heap)?.",
    "Her hamlede (?<several>bir yığından )?istenildiği kadar taş alınır.",
);
const LAST_STONE: Form = Form(
    "The last stone (wins|(?<misere>loses)).",
    "Son taşı alan (kazanır|(?<misere>kaybeder)).",
);
pub(super) const STUCK: Form = Form(
    "Whoever cannot move (loses|(?<misere>wins)).",
    "Hamle yapamayan (kaybeder|(?<misere>kazanır)).",
);
pub(super) const COUNTING: Form = Form(
    "Count to {target} in turns, saying (1 to )?{limit} numbers?. Whoever says {last} (wins|(?<misere>loses)).",
    "Sırayla {target}'~ kadar sayılır; her oyuncu en az 1, en çok {limit} sayı söyler. {last} diyen (kazanır|(?<misere>kaybeder)).",
);
pub(super) const HEAP: Form = Form("^Heap {heap}: {stones}$", "^{heap}. yığın: {stones}$");
pub(super) const HEAPS_IN_WORDS: Form = Form(
    "^({stones} stones?|Heaps of {stones*})($| ·)",
    "^({stones} taş|Yığınlar: {stones*})($| ·)",
);
const MOVE: Form = Form(
    "take {take}( from heap {heap})?, leaving {left}",
    "({heap}. yığından )?{take} taş al, {left} kalsın",
);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Rules {
    /// `None` allows any amount.
    pub(super) takes: Option<Vec<u64>>,
    pub(super) is_misere: bool,
    /// The rule says "from one heap".
    is_for_several: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) rules: Rules,
    pub(super) heaps: Vec<u64>,
    pub(super) is_counting: bool,
}

pub(super) fn amounts(said: &Said, name: &str) -> Vec<u64> {
    said.numbers(name)
        .into_iter()
        .map(|number| number as u64)
        .collect()
}

impl Rules {
    pub(super) fn read(view: View) -> Self {
        let takes = view
            .take(UP_TO)
            .or_else(|| view.take(ANY))
            .unwrap_or_else(|| view.expect(LISTED));
        let ending = view.take(LAST_STONE).unwrap_or_else(|| view.expect(STUCK));
        Self::of(&takes, &ending)
    }

    /// The rules that this text states, however many positions they hold for.
    pub(super) fn stated_in(text: &Text, view: View) -> Option<Self> {
        let [takes, ending] = [&[UP_TO, ANY, LISTED][..], &[LAST_STONE, STUCK]].map(|forms| {
            forms
                .iter()
                .find_map(|&form| Some((form, view.peek(text, form)?)))
        });
        let ((takes_form, takes), (ending_form, ending)) = (takes?, ending?);
        let line = view.page().between(text.place.y - 1.0, text.place.y + 1.0);
        line.take(takes_form);
        line.take(ending_form);
        Some(Self::of(&takes, &ending))
    }

    /// Those that stand with a position. If none do, a lesson's step goes by the last that were given, and
    /// anything else by those at the head of its page.
    fn in_force(view: View, is_in_lesson: bool) -> Self {
        let stated = |text| Self::stated_in(text, view);
        if view.texts().any(|text| {
            [LAST_STONE, STUCK]
                .iter()
                .any(|&form| view.peek(text, form).is_some())
        }) {
            return Self::read(view);
        }
        let above = view
            .printout
            .pages()
            .into_iter()
            .flat_map(View::texts)
            .filter(|text| text.place.y < view.area.top);
        let found = match is_in_lesson {
            true => Vec::from_iter(above).into_iter().rev().find_map(stated),
            false => view.page().opening().texts().find_map(stated),
        };
        view.note("rules said once");
        found.unwrap_or_else(|| panic!("no rules hold for {view:?}"))
    }

    pub(super) fn of(takes: &Said, ending: &Said) -> Self {
        let listed = takes.has("takes").then(|| amounts(takes, "takes"));
        let up_to = amounts(takes, "limit")
            .pop()
            .map(|limit| (1..=limit).collect());
        Self {
            takes: listed.or(up_to),
            is_misere: ending.has("misere"),
            is_for_several: takes.has("several"),
        }
    }

    pub(super) fn oracle(&self) -> Nim {
        Nim::new(self.takes.clone(), self.is_misere)
    }
}

impl Position {
    pub(super) fn read(view: View) -> Self {
        Self::read_in(view, false)
    }

    pub(super) fn read_in(view: View, is_in_lesson: bool) -> Self {
        if let Some(said) = view.take(COUNTING) {
            assert_eq!(said.number("last"), said.number("target"));
            let heaps = amounts(&said, "target");
            // A counting game's example also shows the numbers that are left as stones.
            let rules = Rules::of(&said, &said);
            if !check_numbers(view, heaps[0], &rules) {
                let drawn = read_heaps(view);
                assert!(drawn.is_empty() || drawn == heaps, "{view:?}");
            }
            return Self {
                rules,
                heaps,
                is_counting: true,
            };
        }
        let heaps = read_heaps(view);
        let rules = Rules::in_force(view, is_in_lesson);
        assert!(!heaps.is_empty(), "no heaps in {view:?}");
        assert_eq!(rules.is_for_several, heaps.len() > 1, "{view:?}");
        Self {
            rules,
            heaps,
            is_counting: false,
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.rules.oracle().mover_wins(&self.heaps)
    }

    pub(super) fn winning_moves(&self) -> Vec<Move> {
        self.rules.oracle().winning_moves(&self.heaps)
    }

    /// The moves that are written out in the view must be the winning ones, all of them.
    pub(super) fn check_moves(&self, view: View) {
        let check = |said: &Said| {
            assert_eq!(said.has("heap"), self.heaps.len() > 1, "{view:?}");
            let heap = said.numbers("heap").pop().unwrap_or(1);
            let chosen = (heap, said.number("take") as u64);
            let after = self.rules.oracle().play(&self.heaps, chosen);
            assert_eq!(after[heap - 1], said.number("left") as u64, "{view:?}");
            chosen
        };
        let mut moves: Vec<Move> = view.take_all(MOVE).iter().map(check).collect();
        if self.is_counting {
            let stops = view.take_all(STOPS_ON).into_iter();
            moves.extend(stops.map(|said| (1, said.number("stop") as u64)));
        }
        moves.sort_unstable();
        assert_eq!(moves, self.winning_moves(), "{view:?}");
    }
}

/// The numbers of a counting game, if they are printed, go up to its target. Any rings are round just
/// those on which a player should stop.
pub(super) fn check_numbers(view: View, target: u64, rules: &Rules) -> bool {
    let is_number = |text: &&Text| text.ink == Ink::Black && text.words.parse::<u64>().is_ok();
    let numbers: Vec<&Text> = view.texts().filter(is_number).collect();
    if numbers.is_empty() {
        return false;
    }
    assert!(
        numbers
            .iter()
            .map(|text| text.read().parse::<u64>().unwrap())
            .eq(1..=target)
    );
    let ringed: Vec<u64> = view
        .circles()
        .map(|ring| view.at(ring.area).words().parse().unwrap())
        .collect();
    if !ringed.is_empty() {
        let safe = (1..=target).filter(|number| !rules.oracle().mover_wins(&[target - number]));
        assert_eq!(ringed, Vec::from_iter(safe));
        view.note("ringed numbers");
    }
    true
}

/// The heap and the amount of the stones that are struck out.
pub(super) fn struck_out(view: View) -> Option<Move> {
    let labels: Vec<&Text> = view
        .texts()
        .filter(|text| view.peek(text, HEAP).is_some())
        .collect();
    let strokes = view
        .lines()
        .filter(|line| line.area.width() > 0.0 && line.area.height() > 0.0);
    let heap_of = |line: &Shape| {
        labels
            .iter()
            .rposition(|label| label.place.y < line.area.bottom)
            .unwrap_or(0)
            + 1
    };
    let heaps: Vec<usize> = strokes.map(heap_of).collect();
    assert!(heaps.windows(2).all(|pair| pair[0] == pair[1]));
    Some((*heaps.first()?, heaps.len() as u64))
}

/// Where stones are drawn, as many must lie beside each label as it says.
pub(super) fn read_heaps(view: View) -> Vec<u64> {
    let mut labels: Vec<(&Text, Said)> = std::iter::from_fn(|| view.locate(HEAP)).collect();
    for (number, (_, said)) in (1..).zip(&labels) {
        assert_eq!(said.number("heap"), number);
    }
    labels.extend(view.locate(HEAPS_IN_WORDS));
    let heaps: Vec<u64> = labels
        .iter()
        .flat_map(|(_, said)| amounts(said, "stones"))
        .collect();
    if view.circles().next().is_some() {
        let mut drawn = vec![0; labels.len()];
        for stone in view.circles() {
            let is_clear = view.at(stone.area).circles().count() == 1;
            assert!(is_clear, "a stone hides another in {view:?}");
            drawn[labels
                .iter()
                .rposition(|(label, _)| label.place.y < stone.area.bottom)
                .unwrap()] += 1;
        }
        assert_eq!(drawn, heaps, "the stones of {view:?}");
    }
    heaps
}
