//! `explain`, `hint`, `steps` and `techniques`.

use super::files::WithFiles;
use super::stream::{Answers, Plan};
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_coach::sudoku::{Depth, Detail, Lesson};
use hamle_coach::{Words, say};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_ops::sudoku::{
    Explain, Explained, Hint, HintReport, HintStatus, Input, StepList, Steps, Techniques,
};
use hamle_ops::{Error, Operation, Outcome, Report};
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// A report that can be told in text, or drawn.
trait Teaching: Report {
    fn text(&self, detail: Detail) -> String;
    fn svg(&self, detail: Detail) -> String;
}

impl Teaching for HintReport {
    fn text(&self, detail: Detail) -> String {
        self.describe(detail.draws)
    }

    fn svg(&self, _: Detail) -> String {
        self.to_svg()
    }
}

impl Teaching for Explained {
    fn text(&self, detail: Detail) -> String {
        self.describe(detail)
    }

    fn svg(&self, detail: Detail) -> String {
        self.path.svg(detail)
    }
}

impl Teaching for StepList {
    fn text(&self, detail: Detail) -> String {
        self.walkthrough().describe(detail)
    }

    fn svg(&self, detail: Detail) -> String {
        self.walkthrough().to_svg(detail)
    }
}

/// A terminal gets the drawings unasked.
fn detail(unfolds: bool, is_asked_to_draw: bool, session: &Session) -> Detail {
    let draws = is_asked_to_draw || session.output.is_none() && stdout().is_terminal();
    Detail { unfolds, draws }
}

/// An SVG file holds the first puzzle alone.
fn teach<R: Teaching>(
    arguments: &[PathBuf],
    input: &Input,
    detail: Detail,
    session: &Session,
    ask: impl Fn(&PuzzleRecord) -> Result<R, Error> + Sync,
) -> CommandResult {
    let is_svg = session.writes("svg") && !session.json;
    let has_drawn = AtomicBool::new(false);
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        let mut records = records.iter();
        while let Some(record) = answers.next_in_time(&mut records) {
            if is_svg && has_drawn.swap(true, Relaxed) {
                answers.refuse(session.error(say!(session.words, "one-puzzle-per-image")));
                continue;
            }
            let report = match ask(record) {
                Ok(report) => report,
                Err(error) => {
                    answers.refuse(error.notice().clone());
                    continue;
                }
            };
            let gap = answers.gap();
            answers.add(&report, None, |out| {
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
) -> CommandResult {
    let detail = detail(request.all, request.draw, session);
    teach(inputs, &request.input, detail, session, |record| {
        Ok(request.run_on(record, &session.context()))
    })
}

pub(super) fn steps(
    WithFiles { request, inputs }: &WithFiles<Steps>,
    session: &Session,
) -> CommandResult {
    let detail = detail(true, request.draw, session);
    teach(inputs, &request.input, detail, session, |record| {
        Ok(request.run_on(record, &session.context()))
    })
}

pub(super) fn hint(
    WithFiles { request, inputs }: &WithFiles<Hint>,
    session: &Session,
) -> CommandResult {
    let next_depth = OnceLock::new();
    let outcome = teach(
        inputs,
        &request.input,
        detail(false, request.draw, session),
        session,
        |record| {
            let hint = request.run_on(record, &session.context())?;
            if hint.status == HintStatus::Hint && hint.depth < Depth::Result as u8 {
                next_depth.get_or_init(|| hint.depth + 1);
            }
            Ok(hint)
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
    Ok(outcome)
}

pub(super) fn techniques(request: &Techniques, session: &Session) -> CommandResult {
    let context = &session.context();
    let lessons = request.run(context)?;
    let mut output = session.open_output_for(&["svg"])?;
    if session.json {
        lessons.iter().try_for_each(|lesson| output.json(lesson))?;
    } else if session.writes("svg") {
        output.bytes(Lesson::to_svg(&lessons).as_bytes())?;
    } else if request.list {
        // A program that reads the list wants an id on every line.
        let has_headings = session.output.is_none() && stdout().is_terminal();
        output.line(&listed(lessons, has_headings.then_some(session.words)))?;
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
    Ok(Outcome::Done)
}

/// A line for each lesson. With `headings` they are grouped by whom they are for.
fn listed(mut lessons: Vec<Lesson>, headings: Option<Words>) -> String {
    let lengths = lessons.iter().map(|lesson| lesson.id.len() + 1);
    let width = lengths.fold(18, usize::max);
    let lines = |lessons: &[Lesson]| {
        let line = |lesson: &Lesson| format!("{:width$}{}", lesson.id, lesson.name);
        lessons.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let Some(words) = headings else {
        return lines(&lessons);
    };
    lessons.sort_by_key(|lesson| lesson.group);
    let groups = lessons.chunk_by(|one, next| one.group == next.group);
    let headed = |group: &[Lesson]| {
        let heading = say!(words, &format!("group-{}", group[0].group.id()));
        format!("== {heading} ==\n{}", lines(group))
    };
    groups.map(headed).collect::<Vec<_>>().join("\n\n")
}
