//! Rules and heaps, as they are printed.

use super::question::STOPS_ON;
use crate::oracle::nim::{Move, Nim};
use crate::paper::reader::{Form, Said, Text, View};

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
const HEAP: Form = Form("^Heap {heap}: {stones}$", "^{heap}. yığın: {stones}$");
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

    fn of(takes: &Said, ending: &Said) -> Self {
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
        if let Some(said) = view.take(COUNTING) {
            assert_eq!(said.number("last"), said.number("target"));
            let heaps = amounts(&said, "target");
            // A counting game's example also shows the numbers that are left as stones.
            let drawn = read_heaps(view);
            assert!(drawn.is_empty() || drawn == heaps, "{view:?}");
            return Self {
                rules: Rules::of(&said, &said),
                heaps,
                is_counting: true,
            };
        }
        let heaps = read_heaps(view);
        let rules = Rules::read(view);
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

/// Where stones are drawn, as many must lie beside each label as it says.
fn read_heaps(view: View) -> Vec<u64> {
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
