//! Small and large requests for every operation, all made from one seed.

use super::door::MOST_SECONDS;
use super::picture;
use crate::process::output_of;
use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use hamle_sudoku::Grid;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use std::path::Path;

const SIDES: [usize; 5] = [4, 6, 9, 12, 16];
const VARIANTS: [&str; 6] = [
    "classic",
    "jigsaw",
    "diagonal",
    "odd-even",
    "consecutive",
    "killer",
];

pub struct Case {
    pub operation: &'static str,
    /// What the request holds, in a few words.
    pub input: String,
    pub fields: Value,
}

impl Case {
    pub fn name(&self) -> String {
        format!("{} {}", self.operation, self.input)
    }
}

pub fn all(hamle: &Path, seed: u64) -> Result<Vec<Case>> {
    let mut cases = Cases {
        hamle,
        seed,
        rng: Pcg64::seed_from_u64(seed),
        list: Vec::new(),
    };
    for side in SIDES {
        for variant in VARIANTS {
            cases.sudoku(side, variant)?;
        }
        cases.classic_sudoku(side)?;
    }
    cases.lambada()?;
    cases.nim();
    cases.teaching();
    for operation in hamle_ops::operations().map(|entry| entry.name()) {
        let has_case = cases.list.iter().any(|case| case.operation == operation);
        ensure!(has_case, "{operation} has no case");
    }
    Ok(cases.list)
}

struct Cases<'a> {
    hamle: &'a Path,
    seed: u64,
    rng: Pcg64,
    list: Vec<Case>,
}

impl Cases<'_> {
    fn add(&mut self, operation: &'static str, input: &str, mut fields: Value) {
        fields["seed"] = self.seed.into();
        fields["lang"] = "en".into();
        fields["time_limit"] = MOST_SECONDS.into();
        let input = input.to_owned();
        self.list.push(Case {
            operation,
            input,
            fields,
        });
    }

    /// Adds requests that are short enough to be their own names.
    fn add_each<const N: usize>(&mut self, operation: &'static str, requests: [Value; N]) {
        for fields in requests {
            self.add(operation, &fields.to_string().replace('"', ""), fields);
        }
    }

    fn output_of(&self, arguments: &str) -> Result<String> {
        output_of(self.hamle, &format!("{arguments} --seed {}", self.seed))
    }

    /// A new puzzle as a record with its rules, and the grid of its solution.
    fn puzzle(&self, wish: &str) -> Result<(Value, String)> {
        let made = self.output_of(&format!("sudoku generate --json {wish}"))?;
        let mut record: Value = serde_json::from_str(&made)?;
        let solution = record["solution"]
            .as_str()
            .context("no solution")?
            .to_owned();
        for field in ["status", "solution", "clues", "rating", "level", "hardest"] {
            record.as_object_mut().context("no record")?.remove(field);
        }
        Ok((record, solution))
    }

    fn sudoku(&mut self, side: usize, variant: &str) -> Result<()> {
        let kind = format!("{side}x{side} {variant}");
        let wish = format!("--size {side} --variant {variant}");
        let (easy, _) = self.puzzle(&format!("{wish} --level easy"))?;
        // Small grids need not have harder levels, and are minimal when none is asked for.
        let (hardness, level) = match (side, variant) {
            (..9, _) | (9, "consecutive") => ("minimal", ""),
            (_, "classic") => ("expert", " --level expert"),
            _ => ("hard", " --level hard"),
        };
        let (hard, solution) = self.puzzle(&format!("{wish}{level}"))?;
        for (hardness, record) in [("easy", &easy), (hardness, &hard)] {
            let puzzle = record.to_string();
            for (operation, mut fields) in [
                ("sudoku/solve", json!({})),
                ("sudoku/count", json!({})),
                ("sudoku/rate", json!({})),
                ("sudoku/check", json!({})),
                ("sudoku/hint", json!({ "depth": 4 })),
                ("sudoku/explain", json!({})),
                ("sudoku/steps", json!({ "technique": "naked-pair" })),
                ("sudoku/convert", json!({ "to": "fpuzzles" })),
                ("sudoku/read", json!({})),
                ("sudoku/draw", json!({ "format": "pdf" })),
            ] {
                fields["puzzle"] = puzzle.clone().into();
                self.add(operation, &format!("{kind}, {hardness}"), fields);
            }
        }

        let with_grid = |grid: String| {
            let mut record = hard.clone();
            record["puzzle"] = grid.into();
            record.to_string()
        };
        let givens = hard["puzzle"].as_str().context("no grid")?;
        let fields = json!({ "puzzle": with_grid(self.with_wrong_clue(givens, &solution, side)) });
        self.add("sudoku/check", &format!("{kind}, a wrong clue"), fields);
        let fields = json!({ "puzzle": with_grid(".".repeat(side * side)), "limit": 1000 });
        self.add("sudoku/count", &format!("{kind}, no clues"), fields);

        for count in [1, if side > 9 { 3 } else { 30 }] {
            let fields = json!({ "size": side, "variant": variant, "count": count });
            self.add(
                "sudoku/generate",
                &format!("{kind}, {count} of them"),
                fields,
            );
        }
        let technique = match (side, variant) {
            (_, "odd-even") => "parity",
            (_, "consecutive") => "bar-end",
            (_, "killer") => "cage-last-cell",
            (4, _) => "full-house",
            _ => "hidden-single",
        };
        let fields = json!({ "size": side, "variant": variant, "technique": technique });
        self.add("sudoku/practice", &format!("{kind}, {technique}"), fields);
        let fields = json!({ "size": side, "variant": variant, "format": "pdf" });
        self.add("sheet/sudoku", &format!("{kind}, a page"), fields);
        Ok(())
    }

    /// Fills a blank cell with the digit that the solution has in the next row.
    fn with_wrong_clue(&mut self, givens: &str, solution: &str, side: usize) -> String {
        let blanks: Vec<usize> = givens.match_indices('.').map(|(at, _)| at).collect();
        let cell = blanks[self.rng.random_range(0..blanks.len())];
        let below = (cell + side) % solution.len();
        let mut grid = givens.to_owned();
        grid.replace_range(cell..=cell, &solution[below..=below]);
        grid
    }

    /// What knows no variants, or takes too long to be tried with each.
    fn classic_sudoku(&mut self, side: usize) -> Result<()> {
        let kind = format!("{side}x{side} classic");
        let (record, solution) = self.puzzle(&format!("--size {side}"))?;
        let puzzle = record["puzzle"].as_str().context("no grid")?;
        self.add(
            "sudoku/steps",
            &format!("{kind}, all techniques"),
            json!({ "puzzle": puzzle }),
        );
        for copies in [1, 1000, 10_000] {
            let fields = json!({ "puzzle": puzzle, "copies": copies });
            self.add(
                "sudoku/shuffle",
                &format!("{kind}, {copies} copies"),
                fields,
            );
        }
        if side == 9 {
            for (input, grid) in [("minimal", puzzle), ("full", &solution)] {
                let fields = json!({ "puzzle": grid });
                self.add("sudoku/canonical", &format!("{kind}, {input}"), fields);
            }
        }
        if side <= 9 {
            for pixels in [500, 2000] {
                let picture = picture::jpeg(&puzzle.parse::<Grid>()?, pixels)?;
                let fields = json!({ "puzzle": BASE64_STANDARD.encode(picture) });
                self.add(
                    "sudoku/scan",
                    &format!("{kind}, {pixels} pixels wide"),
                    fields,
                );
            }
        }
        Ok(())
    }

    fn lambada(&mut self) -> Result<()> {
        // A board of 39×39 has 2^32 solutions, and one of 300×300 is beyond a server's limits.
        for size in ["5x5", "19x19", "39x39", "100x100", "300x300"] {
            let puzzle = self.output_of(&format!("lambada generate --size {size}"))?;
            let file = tempfile::NamedTempFile::new()?;
            std::fs::write(&file, &puzzle)?;
            let answer = self.output_of(&format!("lambada solve {}", file.path().display()))?;
            for operation in [
                "lambada/solve",
                "lambada/explain",
                "lambada/hint",
                "lambada/read",
            ] {
                self.add(operation, size, json!({ "puzzle": puzzle }));
            }
            self.add(
                "lambada/judge",
                size,
                json!({ "puzzle": puzzle, "answer": answer }),
            );
            self.add("lambada/generate", size, json!({ "size": size }));
        }
        let boards = [json!({ "size": "9x9", "presses": 20, "count": 100 })];
        self.add_each("lambada/generate", boards);
        let drills = ["two-presses", "quiet", "large"].map(|drill| json!({ "drill": drill }));
        self.add_each("lambada/practice", drills);
        Ok(())
    }

    fn nim(&mut self) {
        // Misère play with listed amounts has no formula, and so is searched.
        for (input, count, stones, takes) in [
            ("3 small heaps", 3, 3..8, None),
            ("8 heaps", 8, 100..200, None),
            ("1000 heaps", 1000, 1..1_000_000_000, None),
            ("3 heaps, searched", 3, 20..26, Some([1, 3, 4])),
            ("4 heaps, searched", 4, 20..26, Some([1, 3, 4])),
        ] {
            let heaps = (0..count).map(|_| self.rng.random_range(stones.clone()));
            let heaps: Vec<u64> = heaps.collect();
            let mut position = json!({ "heaps": heaps });
            if let Some(takes) = takes {
                position["takes"] = json!(takes);
                position["misere"] = true.into();
            }
            self.add("nim/analyze", input, position.clone());

            let takes_of_one = heaps
                .iter()
                .zip(1..)
                .flat_map(|(&stones, heap)| (0..stones).map(move |_| format!("{heap}:1")));
            let mut review = position.clone();
            review["moves"] = takes_of_one.take(200).collect();
            self.add("nim/review", input, review);

            if count > 8 {
                continue;
            }
            self.add("nim/start", input, position);
            let game = json!({
                "heaps": heaps, "takes": takes, "misere": takes.is_some(), "limit": null,
                "mode": "heaps", "moves": [], "opponent": "hard", "opponent_first": false,
                "seed": self.seed,
            });
            let first = json!({ "heap": 1, "take": 1 });
            self.add("nim/hint", input, json!({ "game": game }));
            self.add("nim/judge", input, json!({ "game": game, "move": first }));
            self.add(
                "nim/play",
                input,
                json!({ "game": game, "move": first, "bot": true }),
            );
        }
        let tables = [40, 100_000].map(|most| json!({ "takes": [2, 3, 7], "up_to": most }));
        self.add_each("nim/table", tables);
        let modes = ["21", "heaps"].map(|mode| json!({ "mode": mode }));
        self.add_each("nim/practice", modes);
    }

    /// Lessons, the course and sheets.
    fn teaching(&mut self) {
        let one_and_all = |field: &str, one: Value| [json!({ field: one }), json!({})];
        self.add_each(
            "sudoku/techniques",
            one_and_all("techniques", json!(["pointing"])),
        );
        self.add_each("lambada/lessons", one_and_all("lessons", json!(["chase"])));
        self.add_each("nim/lessons", one_and_all("lessons", json!(["misere"])));
        self.add_each("course/units", one_and_all("unit", json!(1)));
        for operation in ["sheet/sudoku", "sheet/lambada", "sheet/nim"] {
            let page = json!({ "format": "pdf" });
            let class = json!({ "format": "pdf", "pupils": 30, "fair": true });
            let book = json!({ "format": "pdf", "layout": "book" });
            self.add_each(operation, [page, class, book]);
        }
        let units = [1, 30].map(|pupils| json!({ "format": "pdf", "unit": 1, "pupils": pupils }));
        self.add_each("sheet/course", units);
        for count in [2, 60] {
            let mut list = "No;Name".to_owned();
            for number in 1..=count {
                let name = (0..7).map(|_| self.rng.random_range('a'..='z'));
                list += &format!("\n{number};A{}", String::from_iter(name));
            }
            self.add(
                "sheet/pupils",
                &format!("{count} names"),
                json!({ "pupils": list }),
            );
        }
    }
}
