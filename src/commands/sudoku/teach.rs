//! `explain`, `hint`, `steps` and `techniques`.

use super::{files::WithFiles, stream::Plan};
use crate::{failure::Outcome, session::Session};
use hamle_batch::Answers;
use hamle_coach::sudoku::{self, Depth, Detail, Explanation, HintStatus, Lesson, StepList};
use hamle_coach::{Status, say};
use hamle_formats::sudoku::Puzzle;
use hamle_ops::Operation;
use hamle_ops::sudoku::{Explain, Hint, Input, Steps, Techniques};
use serde::Serialize;
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A report that can be told in text, or drawn.
trait Teaching: Serialize {
    fn status(&self) -> Status;
    fn text(&self, detail: Detail) -> String;
    fn svg(&self, detail: Detail) -> String;
}

impl Teaching for sudoku::Hint {
    fn status(&self) -> Status {
        self.outcome
    }

    fn text(&self, detail: Detail) -> String {
        self.describe(detail.draws)
    }

    fn svg(&self, _: Detail) -> String {
        self.to_svg()
    }
}

impl Teaching for Explanation {
    fn status(&self) -> Status {
        self.path.status()
    }

    fn text(&self, detail: Detail) -> String {
        self.describe(detail)
    }

    fn svg(&self, detail: Detail) -> String {
        self.path.to_svg(detail)
    }
}

impl Teaching for StepList {
    fn status(&self) -> Status {
        StepList::status(self)
    }

    fn text(&self, detail: Detail) -> String {
        self.describe(detail)
    }

    fn svg(&self, detail: Detail) -> String {
        self.to_svg(detail)
    }
}

/// A terminal gets the drawings unasked.
fn detail(is_asked_to_draw: bool, session: &Session) -> Detail {
    let mut detail = Detail::default();
    detail.draws = is_asked_to_draw || session.output.is_none() && stdout().is_terminal();
    detail
}

/// An SVG file holds the first puzzle alone.
fn teach<R: Teaching>(
    arguments: &[PathBuf],
    input: &Input,
    detail: Detail,
    session: &Session,
    ask: impl Fn(&Puzzle) -> R + Sync,
) -> Outcome {
    let is_svg = session.writes("svg") && !session.json;
    let has_drawn = AtomicBool::new(false);
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        let mut puzzles = puzzles.iter();
        while let Some(puzzle) = answers.next_in_time(&mut puzzles) {
            if is_svg && has_drawn.swap(true, Relaxed) {
                answers.refuse(session.error(say!(session.words, "one-puzzle-per-image")));
                continue;
            }
            let report = ask(puzzle);
            let gap = answers.gap();
            answers.add(&report, report.status(), None, |out| {
                let text = if is_svg {
                    report.svg(detail)
                } else {
                    format!("{gap}{}\n", report.text(detail))
                };
                out.extend_from_slice(text.as_bytes());
            });
        }
    };
    let mut plan = Plan::new(arguments, input, &work);
    if is_svg {
        plan.endings = &["svg"];
        plan.is_parallel = false;
        plan.placeholder = "";
    }
    plan.run(session)
}

pub(super) fn explain(
    WithFiles { request, inputs }: &WithFiles<Explain>,
    session: &Session,
) -> Outcome {
    let mut detail = detail(request.draw, session);
    detail.unfolds = request.all;
    teach(inputs, &request.input, detail, session, |puzzle| {
        request.run_on(puzzle, &session.context())
    })
}

pub(super) fn steps(
    WithFiles { request, inputs }: &WithFiles<Steps>,
    session: &Session,
) -> Outcome {
    let mut detail = detail(request.draw, session);
    detail.unfolds = true;
    teach(inputs, &request.input, detail, session, |puzzle| {
        request.run_on(puzzle, &session.context())
    })
}

pub(super) fn hint(WithFiles { request, inputs }: &WithFiles<Hint>, session: &Session) -> Outcome {
    let next_depth = OnceLock::new();
    let status = teach(
        inputs,
        &request.input,
        detail(request.draw, session),
        session,
        |puzzle| {
            let hint = request.run_on(puzzle, &session.context());
            if hint.finding() == HintStatus::Hint && hint.depth < Depth::Result as u8 {
                next_depth.get_or_init(|| hint.depth + 1);
            }
            hint
        },
    )?;
    if let Some(&depth) = next_depth.get()
        && stdout().is_terminal()
        && !session.json
    {
        session
            .console
            .say(&say!(session.words, "hint-more", depth = depth));
    }
    Ok(status)
}

pub(super) fn techniques(request: &Techniques, session: &Session) -> Outcome {
    let context = &session.context();
    let lessons = request.run(context)?;
    let mut output = session.open_output_for(&["svg"])?;
    if session.json {
        lessons.iter().try_for_each(|lesson| output.json(lesson))?;
    } else if session.writes("svg") {
        output.bytes(Lesson::to_svg(&lessons, request.wording.voice(context)).as_bytes())?;
    } else if request.list {
        let width = lessons
            .iter()
            .map(|lesson| lesson.id.len() + 1)
            .fold(18, usize::max);
        let line = |lesson: &Lesson| format!("{:width$}{}", lesson.id, lesson.name);
        output.line(&lessons.iter().map(line).collect::<Vec<_>>().join("\n"))?;
    } else {
        output.line(
            &lessons
                .iter()
                .map(Lesson::describe)
                .collect::<Vec<_>>()
                .join("\n\n\n"),
        )?;
    }
    output.finish()?;
    Ok(Status::Done)
}
