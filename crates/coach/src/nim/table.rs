use super::{analysis::rules_text, ending_id, with_budget};
use crate::words::NIM;
use crate::{Allowance, Language, Status, say, wrapped};
use hamle_nim::{Ending, Rules, Table};
use schemars::JsonSchema;
use serde::Serialize;

/// The largest heap that [`table`] lists.
pub const LARGEST_TABLE: u64 = 1_000_000;

/// The answer to `nim table`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Table")]
#[non_exhaustive]
pub struct TableReport {
    /// The value of each heap from 0; shorter than asked if the budget ran out.
    pub grundy: Vec<u64>,
    /// The heaps that the player to move loses.
    pub lost: Vec<u64>,
    /// The distance at which the values repeat, once that is proved.
    pub period: Option<u64>,
    /// The first heap from which they do.
    pub preperiod: Option<u64>,
    /// The rules and the period in words.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub status: Status,
    #[serde(skip)]
    ending: &'static str,
    #[serde(skip)]
    language: Language,
}

/// Won and lost heaps from 0 to `up_to`, or to [`LARGEST_TABLE`] if that is less.
pub fn table(rules: &Rules, up_to: u64, allowance: &Allowance, language: Language) -> TableReport {
    let table = with_budget(allowance, |budget| Table::new(rules, budget));
    let words = NIM.words(language);
    let grundy: Vec<u64> = (0..=up_to.min(LARGEST_TABLE))
        .map_while(|stones| table.value(stones))
        .collect();
    let is_whole = grundy.len() as u64 > up_to;
    let period = match table.period() {
        Some(period) => say!(
            words,
            "period",
            length = period.length,
            start = period.start
        ),
        None if rules.listed().is_some() => say!(words, "period-unproved"),
        None => say!(words, "period-none"),
    };
    let misere = (rules.ending() == Ending::Misere).then(|| say!(words, "table-misere"));
    let cut = (!is_whole).then(|| say!(words, "table-cut", count = grundy.len()));
    let sentences = [Some(rules_text(rules, 1, words)), Some(period), misere, cut];
    TableReport {
        lost: (0..)
            .zip(&grundy)
            .filter(|&(_, &value)| value == 0)
            .map(|(stones, _)| stones)
            .collect(),
        grundy,
        period: table.period().map(|period| period.length),
        preperiod: table.period().map(|period| period.start),
        text: sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
        status: if is_whole {
            Status::Done
        } else {
            Status::Unproven
        },
        ending: ending_id(rules),
        language,
    }
}

impl TableReport {
    /// The text, and the table in blocks that fit a terminal.
    pub fn describe(&self) -> String {
        let words = NIM.words(self.language);
        let labels = ["row-heap", "row-outcome", "row-grundy"].map(|id| say!(words, id));
        let letters = ["letter-won", "letter-lost"].map(|id| say!(words, id));
        let margin = labels
            .iter()
            .map(|label| label.chars().count())
            .max()
            .unwrap_or(0);
        let width = self.grundy.len().saturating_sub(1).to_string().len() + 1;
        let across = [20, 10, 5]
            .into_iter()
            .find(|across| margin + across * width <= 80)
            .unwrap_or(5);
        let blocks = self
            .grundy
            .chunks(across)
            .enumerate()
            .map(|(block, values)| {
                let cell = |row: usize, (at, &value): (usize, &u64)| match row {
                    0 => format!("{:width$}", block * across + at),
                    1 => format!("{:>width$}", letters[usize::from(value == 0)]),
                    _ => format!("{value:width$}"),
                };
                let cells = |row| {
                    values
                        .iter()
                        .enumerate()
                        .map(|entry| cell(row, entry))
                        .collect::<String>()
                };
                [0, 1, 2]
                    .map(|row| format!("{:margin$}{}", labels[row], cells(row)))
                    .join("\n")
            });
        let [text, legend] = [
            &self.text,
            &say!(words, "table-legend", ending = self.ending),
        ]
        .map(|text| wrapped("", text));
        [text]
            .into_iter()
            .chain(blocks)
            .chain([legend])
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}
