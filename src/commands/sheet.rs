use super::sudoku::{self, Puzzles, Wanted};
use super::{Outcome, lambada::boards, nim};
use crate::output::{Output, write_json};
use crate::session::{Failure, Session};
use crate::{cli::values, input::Input};
use clap::{Args, Subcommand};
use hamle_coach::sudoku::{Notation, Voice};
use hamle_coach::{Status, say};
use hamle_draw::Drawing;
use hamle_lambada::{Size, Target, Wish};
use hamle_nim::Mode;
use hamle_sheet::{Booklet, LambadaOrder, NimOrder, Order, Paper, Refusal, SudokuOrder};
use std::io::{BufRead, BufReader, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub(crate) struct Sheet {
    #[command(subcommand)]
    game: Game,
    #[arg(long, global = true, value_name = "N", value_parser = values::positive::<NonZeroUsize>)]
    pupils: Option<NonZeroUsize>,
    #[arg(long, global = true, value_name = "N", value_parser = values::positive::<NonZeroUsize>)]
    count: Option<NonZeroUsize>,
    #[arg(long, global = true, value_name = "1|2|4|6", value_parser = per_page)]
    per_page: Option<usize>,
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[arg(long, global = true, value_name = "a4|letter", value_parser = paper)]
    paper: Option<Paper>,
    #[arg(long, global = true, value_name = "FILE")]
    key: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Game {
    Sudoku {
        #[arg(value_name = "FILE|PUZZLE", conflicts_with_all = ["level", "rating", "symmetry", "side"])]
        files: Vec<PathBuf>,
        #[command(flatten)]
        wanted: Wanted,
        #[arg(long, requires = "technique")]
        lesson: bool,
        #[arg(long, value_name = "r4c2|b4", value_parser = sudoku::notation)]
        cells: Option<Notation>,
    },
    Lambada {
        #[arg(value_name = "FILE", conflicts_with_all = ["size", "presses", "unsolvable"])]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "WxH", value_parser = boards::size)]
        size: Option<Size>,
        #[arg(long, value_name = "on|off", value_parser = boards::target)]
        target: Option<Target>,
        #[arg(long, value_name = "K", value_parser = values::positive::<NonZeroUsize>, conflicts_with = "unsolvable")]
        presses: Option<NonZeroUsize>,
        #[arg(long)]
        unsolvable: bool,
    },
    Nim {
        #[arg(value_name = "FILE|HEAPS")]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "MODE", value_parser = values::choice(Mode::ALL, Mode::id))]
        mode: Option<Mode>,
        #[command(flatten)]
        rules: nim::RuleFlags,
    },
}

fn per_page(text: &str) -> values::Parsed<usize> {
    text.parse()
        .ok()
        .filter(|count| Order::PER_PAGE.contains(count))
        .ok_or("expect-per-page")
}

fn paper(text: &str) -> values::Parsed<Paper> {
    match &*text.to_ascii_lowercase() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err("expect-paper"),
    }
}

fn is_svg(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
}

impl Sheet {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let is_known = |path: &Path| {
            is_svg(path)
                || path
                    .extension()
                    .is_some_and(|own| own.eq_ignore_ascii_case("pdf"))
        };
        let path = session
            .output
            .as_deref()
            .filter(|path| is_known(path) && self.key.as_deref().is_none_or(is_known));
        let path = path.ok_or_else(|| session.error(say!(session.words, "sheet-needs-file")))?;
        let full = |path: &Path| {
            path.canonicalize()
                .or_else(|_| std::path::absolute(path))
                .ok()
        };
        if self
            .key
            .as_deref()
            .is_some_and(|key| full(key) == full(path))
        {
            return Err(session.error(say!(session.words, "sheet-same-file")).into());
        }
        let mut outputs = [Some(path), self.key.as_deref()]
            .into_iter()
            .flatten()
            .map(|path| Ok((path, Output::open(Some(path), session)?)))
            .collect::<Result<Vec<_>, Failure>>()?;

        let mut order = Order::new(Voice::new(session.language), session.seed()?);
        (order.pupils, order.count) = (
            self.pupils.map(NonZeroUsize::get),
            self.count.map(NonZeroUsize::get),
        );
        (order.per_page, order.title, order.paper) =
            (self.per_page, self.title, self.paper.unwrap_or_default());
        let Booklet {
            sheets,
            key,
            warnings,
            ..
        } = match self.game.make(&mut order, session)? {
            Ok(booklet) => booklet,
            Err(refusal) => {
                session.console.notice(&session.error(refusal.text));
                return Ok(refusal.status);
            }
        };
        warnings
            .into_iter()
            .for_each(|warning| session.warn(warning));
        let summary = serde_json::json!({ "sheet_pages": sheets.len(), "key_pages": key.len(), "seed": order.seed });
        let done = say!(
            session.words,
            "sheet-written",
            sheets = sheets.len(),
            key = key.len()
        );
        let parts: Vec<Vec<Drawing>> = if self.key.is_some() {
            vec![sheets, key]
        } else {
            vec![[sheets, key].concat()]
        };
        for ((path, output), pages) in outputs.iter_mut().zip(&parts) {
            let bytes = if is_svg(path) {
                Ok(Booklet::svg(pages).into_bytes())
            } else {
                Booklet::pdf(pages, &order)
            };
            output.bytes(&bytes.map_err(|error| session.error(error.to_string()))?)?;
        }
        outputs
            .into_iter()
            .try_for_each(|(_, output)| output.finish())?;
        match session.json {
            true => _ = write_json(&summary, &mut std::io::stdout()),
            false => session.console.say(&done),
        }
        Ok(Status::Done)
    }
}

impl Game {
    fn make(
        self,
        order: &mut Order,
        session: &Session,
    ) -> Result<Result<Booklet, Refusal>, Failure> {
        let allowance = &session.allowance;
        let with_progress = |work: &dyn Fn() -> Result<Booklet, Refusal>| {
            Ok(session.console.progress.during(
                None,
                || say!(session.words, "progress-generate"),
                work,
            ))
        };
        match self {
            Self::Sudoku {
                files,
                wanted,
                lesson,
                cells,
            } => {
                let mut own = SudokuOrder::default();
                (own.wish, own.lesson) = (wanted.wish(), lesson);
                order.voice = cells.into_iter().fold(order.voice, Voice::with_notation);
                if !files.is_empty() {
                    let puzzles =
                        Puzzles::named(files).read_some(100 * Order::MOST_PUZZLES, session)?;
                    for (source, puzzle) in puzzles {
                        let report = hamle_coach::sudoku::check(
                            &hamle_sudoku::Position::new(puzzle.givens().clone()).into(),
                            allowance,
                            order.voice,
                        );
                        if report.status != "unique" {
                            session.console.say(&report.describe());
                            let text = say!(
                                session.words,
                                "sheet-not-unique",
                                file = source,
                                line = puzzle.line()
                            );
                            return Ok(Err(Refusal::new(report.outcome, text)));
                        }
                        own.puzzles.push(puzzle.givens().clone());
                    }
                }
                with_progress(&|| order.sudoku(&own, allowance))
            }
            Self::Lambada {
                files,
                size,
                target,
                presses,
                unsolvable,
            } => {
                let mut own = LambadaOrder::default();
                (own.size, own.target) = (size, target);
                own.wish = presses
                    .map(|presses| Wish::Minimum(presses.get()))
                    .or(unsolvable.then_some(Wish::Unsolvable));
                let read = |file: &PathBuf| boards::read(&Input::from_path(file), target, session);
                own.puzzles = files.iter().map(read).collect::<Result<_, _>>()?;
                with_progress(&|| order.lambada(&own, allowance))
            }
            Self::Nim { files, mode, rules } => {
                let mut own = NimOrder::default();
                (own.mode, own.rules, own.ending) = (mode, rules.chosen(), rules.ending());
                for file in &files {
                    own.positions.extend(read_positions(file, session)?);
                }
                // `3 5 7` is one position, as in every other command.
                if files.iter().all(|file| {
                    file.to_str()
                        .is_some_and(|text| values::number(text).is_ok())
                }) && files.len() > 1
                {
                    own.positions = vec![own.positions.concat()];
                }
                with_progress(&|| order.nim(&own, allowance))
            }
        }
    }
}

/// An argument such as `3-5-7`, or a file with the heaps of one position on each line.
fn read_positions(argument: &Path, session: &Session) -> Result<Vec<Vec<u64>>, Failure> {
    const LARGEST_FILE: u64 = 1 << 24;
    let heaps = |line: &str| {
        let parts = line
            .split(|c: char| c.is_whitespace() || "-,;\u{feff}".contains(c))
            .filter(|part| !part.is_empty());
        parts
            .map(values::number)
            .collect::<Result<Vec<u64>, _>>()
            .ok()
    };
    if let Some(heaps) = argument
        .to_str()
        .and_then(heaps)
        .filter(|heaps| !heaps.is_empty() && !argument.exists())
    {
        return Ok(vec![heaps]);
    }
    let (input, mut positions) = (Input::from_path(argument), Vec::new());
    let cannot_read = |error| session.cannot_read(&input.name(), &error);
    let wrong = |line| {
        session
            .error(say!(session.words, "not-heaps"))
            .at(&input.name(), line)
    };
    for (line, number) in
        BufReader::new(input.open(session).map_err(cannot_read)?.take(LARGEST_FILE))
            .lines()
            .zip(1..)
    {
        let heaps = heaps(&line.map_err(cannot_read)?).ok_or_else(|| wrong(number))?;
        positions.extend((!heaps.is_empty()).then_some(heaps));
    }
    if positions.is_empty() {
        Err(wrong(1).into())
    } else {
        Ok(positions)
    }
}
