//! Contestants by their scores, as a table, as CSV and as JSON.

use super::judgement::{Judgement, Verdict, points};
use crate::report::Outcome;
use crate::words::CONTEST;
use hamle_coach::{Language, printable, say};
use serde::Serialize;

/// Contestants in the order that they were added, each with a judgement for every test.
#[derive(Debug)]
pub struct Ranking {
    /// Empty if there is a single test.
    tests: Vec<String>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    name: String,
    judgements: Vec<Judgement>,
    score: f64,
}

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    rank: usize,
    #[serde(flatten)]
    result: Results<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Results<'a> {
    One(&'a Judgement),
    Several {
        score: f64,
        tests: Vec<TestResult<'a>>,
    },
}

#[derive(Serialize)]
struct TestResult<'a> {
    test: &'a str,
    #[serde(flatten)]
    judgement: &'a Judgement,
}

impl Ranking {
    /// A ranking over the tests with these names; with no names, over a single test.
    pub fn new(tests: Vec<String>) -> Self {
        Self {
            tests,
            entries: Vec::new(),
        }
    }

    /// Adds a contestant, with a judgement for each test in order. The scores add up.
    pub fn add(&mut self, name: String, judgements: Vec<Judgement>) {
        // Rounded, so that the order of adding cannot break a tie.
        let score = (judgements
            .iter()
            .map(|judgement| judgement.score)
            .sum::<f64>()
            * 1e9)
            .round()
            / 1e9;
        self.entries.push(Entry {
            name,
            judgements,
            score,
        });
    }

    /// The worst outcome of any judgement.
    pub fn outcome(&self) -> Outcome {
        self.entries
            .iter()
            .flat_map(|entry| &entry.judgements)
            .map(|judgement| judgement.outcome)
            .max()
            .unwrap_or_default()
    }

    /// One JSON record for each contestant, in the order added.
    pub fn records(&self) -> impl Iterator<Item = impl Serialize> {
        self.ranked().into_iter().map(|(rank, entry)| {
            let tests = self
                .tests
                .iter()
                .zip(&entry.judgements)
                .map(|(test, judgement)| TestResult { test, judgement });
            let result = match self.only(entry) {
                Some(judgement) => Results::One(judgement),
                None => Results::Several {
                    score: entry.score,
                    tests: tests.collect(),
                },
            };
            Record {
                name: &entry.name,
                rank,
                result,
            }
        })
    }

    /// A table for people, best first.
    pub fn text(&self, language: Language) -> String {
        let words = CONTEST.words(language);
        let last = if self.tests.is_empty() {
            "ranking-verdict"
        } else {
            "ranking-optimal"
        };
        let mut rows =
            vec![["ranking-rank", "ranking-name", "ranking-score", last].map(|id| say!(words, id))];
        rows.extend(self.best_first().map(|(rank, entry)| {
            let optimal = entry
                .judgements
                .iter()
                .filter(|judgement| judgement.verdict == Verdict::Optimal)
                .count();
            let detail = self.only(entry).map_or_else(
                || format!("{optimal}/{}", self.tests.len()),
                |judgement| {
                    format!(
                        "{}: {}",
                        say!(words, "verdict", verdict = judgement.verdict.id()),
                        judgement.text
                    )
                },
            );
            [
                rank.to_string(),
                printable(&entry.name),
                points(entry.score),
                detail,
            ]
        }));
        let [a, b, c] = [0, 1, 2].map(|column| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        });
        rows.iter()
            .map(|[rank, name, score, detail]| {
                format!("{rank:>a$}  {name:b$}  {score:>c$}  {detail}")
            })
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Each contestant's name, and a text for that contestant alone: the rank, and each test's score
    /// with its reason.
    pub fn feedback(&self, language: Language) -> impl Iterator<Item = (&str, String)> {
        let words = CONTEST.words(language);
        self.ranked().into_iter().map(move |(rank, entry)| {
            let standing = say!(
                words,
                "feedback-standing",
                rank = rank,
                contestants = self.entries.len(),
                score = points(entry.score),
                most = entry.judgements.len()
            );
            let mut paragraphs = vec![format!("{}\n{standing}", printable(&entry.name))];
            for (index, judgement) in entry.judgements.iter().enumerate() {
                let test = self
                    .tests
                    .get(index)
                    .map(|test| format!("{}: ", printable(test)));
                paragraphs.push(test.unwrap_or_default() + &judgement.describe(language));
            }
            paragraphs.push(say!(words, "feedback-rule"));
            (entry.name.as_str(), paragraphs.join("\n\n"))
        })
    }

    /// The ranking for a spreadsheet, best first, with the same headers in every language.
    pub fn csv(&self) -> Vec<u8> {
        let details = if self.tests.is_empty() {
            ["verdict", "presses", "minimum"].map(String::from).into()
        } else {
            self.tests.clone()
        };
        let mut rows: Vec<Vec<String>> =
            vec![[["rank", "name", "score"].map(String::from).into(), details].concat()];
        rows.extend(self.best_first().map(|(rank, entry)| {
            let number =
                |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
            let details = match self.only(entry) {
                Some(only) => vec![
                    only.verdict.id().to_owned(),
                    number(only.count),
                    number(only.minimum.map(|n| n as u64)),
                ],
                None => entry
                    .judgements
                    .iter()
                    .map(|judgement| points(judgement.score))
                    .collect(),
            };
            [
                vec![rank.to_string(), entry.name.clone(), points(entry.score)],
                details,
            ]
            .concat()
        }));
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .from_writer(Vec::new());
        let written = rows
            .iter()
            .try_for_each(|row| writer.write_record(row.iter().map(|field| inert(field))));
        written
            .ok()
            .and_then(|()| writer.into_inner().ok())
            .unwrap_or_default()
    }

    /// An entry's one judgement, in a ranking over a single test.
    fn only<'a>(&self, entry: &'a Entry) -> Option<&'a Judgement> {
        if self.tests.is_empty() {
            entry.judgements.first()
        } else {
            None
        }
    }

    /// Equal scores share a rank.
    fn ranked(&self) -> Vec<(usize, &Entry)> {
        let mut scores: Vec<f64> = self.entries.iter().map(|entry| entry.score).collect();
        scores.sort_by(|a, b| b.total_cmp(a));
        self.entries
            .iter()
            .map(|entry| {
                (
                    1 + scores.partition_point(|&score| score > entry.score),
                    entry,
                )
            })
            .collect()
    }

    fn best_first(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let mut ranked = self.ranked();
        ranked.sort_by_key(|&(rank, entry)| (rank, &entry.name));
        ranked.into_iter()
    }
}

/// Puts an apostrophe wherever a formula could start: at the front, and after a semicolon or a
/// comma, since a spreadsheet may split at either.
fn inert(text: &str) -> String {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    printable(text)
        .split_inclusive([';', ','])
        .flat_map(|part| [if starts_formula(part) { "'" } else { "" }, part])
        .collect()
}

#[test]
fn names_cannot_become_formulas() {
    let cases = [
        ("=1+1", "'=1+1"),
        ("\t@x", "' @x"),
        ("a;-2,+3", "a;'-2,'+3"),
        ("a\r=1", "a\u{fffd}=1"),
        ("ay-şe.cik", "ay-şe.cik"),
    ];
    cases
        .iter()
        .for_each(|&(name, safe)| assert_eq!(inert(name), safe));
}
