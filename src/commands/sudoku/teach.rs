//! `explain`, `hint`, `steps` and `techniques`.

use super::source::Puzzles;
use super::stream::{self, Answers, Plan};
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::sudoku::{self, Depth, Detail, Lesson, Voice};
use hamle_coach::{Status, say};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::Selector;
use serde::Serialize;
use std::io::{IsTerminal, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Args)]
pub(crate) struct Explain {
    #[arg(long, value_name = "ID,…", value_parser = selector, value_delimiter = ',')]
    techniques: Option<Vec<Selector>>,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    shown: Shown,
}

#[derive(Args)]
pub(crate) struct Hint {
    #[arg(long, value_name = "1..4", value_parser = depth, default_value = "1")]
    depth: Depth,
    #[command(flatten)]
    shown: Shown,
}

#[derive(Args)]
pub(crate) struct Steps {
    #[arg(long, value_name = "ID", value_parser = selector)]
    technique: Selector,
    #[command(flatten)]
    shown: Shown,
}

#[derive(Args)]
pub(crate) struct Techniques {
    #[arg(value_name = "ID", value_parser = selector)]
    ids: Vec<Selector>,
    #[arg(long)]
    list: bool,
}

#[derive(Args)]
struct Shown {
    #[arg(long)]
    draw: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn selector(text: &str) -> values::Parsed<Selector> {
    sudoku::find_selector(text).ok_or("expect-technique")
}

fn depth(text: &str) -> values::Parsed<Depth> {
    let all = [
        Depth::Place,
        Depth::Technique,
        Depth::Reasoning,
        Depth::Result,
    ];
    all.into_iter()
        .find(|&depth| text.parse() == Ok(depth as u8))
        .ok_or("expect-depth")
}

impl Shown {
    /// `ask` gives a puzzle's report and status. An SVG file holds the first puzzle alone.
    fn run<R: Serialize>(
        &self,
        session: &Session,
        ask: impl Fn(&Puzzle) -> (R, Status) + Sync,
        text: impl Fn(&R, Detail) -> String + Sync,
        svg: impl Fn(&R) -> String + Sync,
    ) -> Outcome {
        let (is_svg, has_drawn) = (
            session.writes("svg") && !session.json,
            AtomicBool::new(false),
        );
        let mut detail = Detail::default();
        detail.draws = self.draw || session.output.is_none() && stdout().is_terminal();
        let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
            for puzzle in puzzles {
                if is_svg && has_drawn.swap(true, Relaxed) {
                    answers.refuse(say!(session.words, "one-puzzle-per-image"));
                    continue;
                }
                let ((report, status), is_first) = (ask(puzzle), answers.is_first());
                answers.add(&report, status, None, |out| {
                    let text = if is_svg {
                        svg(&report)
                    } else {
                        format!(
                            "{}{}\n",
                            if is_first { "" } else { "\n" },
                            text(&report, detail)
                        )
                    };
                    out.extend_from_slice(text.as_bytes());
                });
            }
        };
        let plan = Plan {
            work: &work,
            is_parallel: !is_svg,
            placeholder: if is_svg { "" } else { "invalid\n" },
        };
        stream::run(&self.puzzles, &plan, session, |_| Ok(()))
    }
}

fn unfolded(mut detail: Detail, unfolds: bool) -> Detail {
    detail.unfolds = unfolds;
    detail
}

impl Explain {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let ask = |puzzle: &Puzzle| {
            let explanation = sudoku::explain(
                puzzle,
                self.techniques.as_deref(),
                &session.allowance,
                voice,
            );
            let status = explanation.path.status();
            (explanation, status)
        };
        self.shown.run(
            session,
            ask,
            |report, detail| report.describe(unfolded(detail, self.all)),
            |report| report.path.to_svg(unfolded(Detail::default(), self.all)),
        )
    }
}

impl Hint {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let has_more = AtomicBool::new(false);
        let ask = |puzzle: &Puzzle| {
            let hint = sudoku::hint(puzzle, self.depth, &session.allowance, voice);
            has_more.fetch_or(hint.status == "hint" && self.depth < Depth::Result, Relaxed);
            let status = hint.outcome;
            (hint, status)
        };
        let status = self.shown.run(
            session,
            ask,
            |hint, detail| hint.describe(detail.draws),
            sudoku::Hint::to_svg,
        )?;
        if has_more.into_inner() && stdout().is_terminal() && !session.json {
            session.console.say(&say!(
                session.words,
                "hint-more",
                depth = self.depth as u8 + 1
            ));
        }
        Ok(status)
    }
}

impl Steps {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let ask = |puzzle: &Puzzle| {
            (
                sudoku::steps(puzzle, self.technique, &session.allowance, voice),
                Status::Done,
            )
        };
        self.shown.run(
            session,
            ask,
            |list, detail| list.describe(unfolded(detail, true)),
            |list| list.to_svg(unfolded(Detail::default(), true)),
        )
    }
}

impl Techniques {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let selectors = if self.ids.is_empty() {
            Selector::all().collect()
        } else {
            self.ids
        };
        let lessons: Vec<Lesson> = selectors
            .into_iter()
            .filter_map(|selector| sudoku::lesson(selector, voice))
            .collect();
        let joined = |text: fn(&Lesson) -> String, gap| {
            lessons.iter().map(text).collect::<Vec<_>>().join(gap)
        };
        let mut output = session.open_output()?;
        match () {
            () if session.json => lessons.iter().try_for_each(|lesson| output.json(lesson)),
            () if session.writes("svg") => output.bytes(Lesson::to_svg(&lessons, voice).as_bytes()),
            () if self.list => output.line(&joined(
                |lesson| format!("{:18}{}", lesson.id, lesson.name),
                "\n",
            )),
            () => output.line(&joined(Lesson::describe, "\n\n\n")),
        }?;
        output.finish().map(|()| Status::Done)
    }
}
