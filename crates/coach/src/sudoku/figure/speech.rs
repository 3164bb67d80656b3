//! The figure in words: its rules, and what a screen reader says of a cell.

use super::Figure;
use crate::sudoku::voice::Voice;
use crate::{joined, say};
use hamle_sudoku::{Cell, Parity, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// A variant's rule for a player.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Rule")]
pub struct RuleText {
    /// The variant's id.
    pub id: &'static str,
    /// Its name for people.
    pub name: String,
    /// The rule.
    pub text: String,
    /// The part that people miss, and then find two solutions. It follows in bold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stress: Option<String>,
}

impl RuleText {
    /// The rule of a variant.
    pub fn of(variant: Variant, voice: Voice) -> Self {
        let id = variant.id();
        let words = voice.variant_words();
        let stress = format!("rule-{id}-stress");
        Self {
            id,
            name: voice.variant(variant),
            text: say!(words, &format!("rule-{id}")),
            stress: words.has(&stress).then(|| say!(words, &stress)),
        }
    }
}

impl Figure<'_> {
    /// The rules that classic Sudoku lacks.
    pub fn rules(self, voice: Voice) -> Vec<RuleText> {
        let rule = |variant| {
            let mut rule = RuleText::of(variant, voice);
            rule.text += &self.remark_on(variant, voice);
            rule
        };
        self.0.variants().map(rule).collect()
    }

    /// A sentence, after a space, on marks that few puzzles of this variant have; or else nothing.
    fn remark_on(self, variant: Variant, voice: Voice) -> String {
        if variant != Variant::Killer || self.split_cages().next().is_none() {
            return String::new();
        }
        format!(" {}", say!(voice.variant_words(), "rule-split-cages"))
    }

    /// Such as "Jigsaw + Killer"; empty for classic Sudoku.
    pub fn name(self, voice: Voice) -> String {
        self.0
            .variants()
            .map(|variant| voice.variant(variant))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    /// The rules, and how a board in characters shows them.
    pub fn legend(self, voice: Voice) -> String {
        let legend = |variant: Variant| {
            say!(voice.variant_words(), &format!("legend-{}", variant.id()))
                + &self.remark_on(variant, voice)
        };
        self.0.variants().map(legend).collect::<Vec<_>>().join(" ")
    }

    /// Such as "even, bar to r1c3"; empty for a cell without marks.
    pub(super) fn marks_in_words(self, cell: Cell, voice: Voice) -> String {
        let words = voice.variant_words();
        let region = self
            .0
            .has(Variant::Jigsaw)
            .then(|| say!(words, "spoken-region", number = self.0.region_of(cell)));
        let diagonal = self
            .diagonals_at(cell)
            .contains(&true)
            .then(|| say!(words, "spoken-diagonal"));
        let parity = self.0.parity_of(cell).map(|parity| {
            say!(
                words,
                if parity == Parity::Even {
                    "spoken-even"
                } else {
                    "spoken-odd"
                }
            )
        });
        let bars = self.0.bars().iter().filter(|bar| bar.contains(&cell));
        let barred: Vec<Cell> = bars
            .flatten()
            .copied()
            .filter(|&other| other != cell)
            .collect();
        let bars =
            (!barred.is_empty()).then(|| say!(words, "spoken-bars", cells = voice.cells(&barred)));
        let cage = self.0.cage_of(cell).map(|cage| {
            say!(
                words,
                "spoken-cage",
                sum = cage.sum,
                cells = voice.cells(&cage.cells)
            )
        });
        joined("; ", [region, diagonal, parity, bars, cage])
    }
}
