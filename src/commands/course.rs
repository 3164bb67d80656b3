//! The course: its list, and its units taught line by line.

use super::dialogue::{Dialogue, Next};
use super::{lambada, nim, sudoku};
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use clap::{Args, Subcommand};
use hamle_coach::course::{Exercises, SudokuExercise, UNITS, Unit};
use hamle_coach::lambada::Page;
use hamle_coach::sudoku::lesson;
use hamle_coach::{say, wrapped};
use hamle_nim::Ending;
use hamle_ops::course::{CourseUnit, Units};
use hamle_ops::sudoku::Wording;
use hamle_ops::{Context, Operation, Outcome, Spelled};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Course {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    request: Units,
}

#[derive(Subcommand)]
enum Command {
    Learn {
        #[arg(value_name = "UNIT")]
        units: Vec<Spelled<&'static Unit>>,
        #[command(flatten)]
        wording: Wording,
    },
}

impl Course {
    pub(crate) fn run(self, session: &Session) -> CommandResult {
        let Some(Command::Learn { units, wording }) = self.command else {
            return list(&self.request, session);
        };
        let mut units: Vec<&Unit> = units.into_iter().map(|unit| unit.0).collect();
        if units.is_empty() {
            units.extend(&UNITS);
        }
        Dialogue::teach(session, |dialogue| {
            Next::through(units, |unit| teach(unit, &wording, dialogue))
        })
    }
}

fn list(request: &Units, session: &Session) -> CommandResult {
    let words = session.words;
    let mut output = session.open_output()?;
    for unit in request.run(&session.context())? {
        let mut text = format!("{:>2}  {:17}{}", unit.number, unit.id, unit.title);
        if request.unit.is_some() {
            text = format!("{text}\n{}", wrapped("    ", &details(&unit, session)));
        }
        session.write_report(&mut output, &unit, &text)?;
    }
    output.finish()?;
    if !session.json && session.output.is_none() {
        let unit = request.unit.map_or(1, |unit| unit.0.number().number());
        session
            .console
            .say(&say!(words, "course-next", unit = unit));
    }
    Ok(Outcome::Done)
}

fn details(unit: &CourseUnit, session: &Session) -> String {
    let lessons = unit.lessons.iter().map(|lesson| &lesson.title);
    say!(
        session.words,
        "unit-details",
        goal = unit.goal.as_str(),
        lessons = session.language.list(lessons),
        mistake = unit.mistake.as_str()
    )
}

fn teach(unit: &Unit, wording: &Wording, dialogue: &mut Dialogue<'_>) -> Result<Next, Failure> {
    let session = dialogue.session;
    let language = session.language;
    let title = say!(
        session.words,
        "unit-title",
        number = unit.number(),
        title = unit.title(language)
    );
    dialogue.say("unit", &format!("\n{title}\n{}", unit.goal(language)))?;
    if teach_lessons(unit, wording, dialogue)? == Next::Stop {
        return Ok(Next::Stop);
    }
    dialogue.title(&say!(session.words, "unit-exercises"))?;
    // Each exercise has a seed of its own, so that two of one kind differ.
    let seeds = (0..).map(|index| session.seed.wrapping_add(index));
    let context = |seed| Context::new(language, &session.allowance, seed);
    match unit.exercises {
        Exercises::Sudoku(kinds) => Next::through(kinds.iter().zip(seeds), |(&kind, seed)| {
            practise_sudoku(kind, wording, &context(seed), dialogue)
        }),
        Exercises::Lambada(drills) => Next::through(drills.iter().zip(seeds), |(&drill, seed)| {
            lambada::learn::practise(&Page::of_drill(drill, seed, language), dialogue)
        }),
        Exercises::Nim(kinds) => Next::through(kinds.iter().zip(seeds), |(kind, seed)| {
            let request = hamle_ops::nim::Practice {
                mode: Spelled(kind.0),
                misere: kind.1 == Ending::Misere,
            };
            nim::learn::practise(&request.run(&context(seed))?, dialogue)
        }),
    }
}

fn teach_lessons(
    unit: &Unit,
    wording: &Wording,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let context = &dialogue.session.context();
    match unit.exercises {
        Exercises::Sudoku(kinds) => {
            let size = kinds.first().map(|kind| kind.size);
            let voice = wording.voice(context);
            let lessons = unit.topics().filter_map(|topic| lesson(topic, size, voice));
            Next::through(lessons, |lesson| sudoku::learn::teach(&lesson, dialogue))
        }
        Exercises::Lambada(_) => {
            let mut lessons = hamle_ops::lambada::Lessons::default().run(context)?;
            lessons.retain(|lesson| unit.lessons.contains(&lesson.id));
            lambada::learn::teach(&lessons, dialogue)
        }
        Exercises::Nim(_) => {
            let mut lessons = hamle_ops::nim::Lessons::default().run(context)?;
            lessons.retain(|lesson| unit.lessons.contains(&lesson.id));
            nim::learn::teach(&lessons, dialogue)
        }
    }
}

fn practise_sudoku(
    kind: SudokuExercise,
    wording: &Wording,
    context: &Context<'_>,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let Some(technique) = kind.technique() else {
        return Ok(Next::GoOn);
    };
    let request = hamle_ops::sudoku::Practice {
        technique: Spelled(technique),
        size: Some(Spelled(kind.size)),
        variant: kind.variant.map(|variant| Spelled(vec![variant])),
        shuffled: false,
        wording: wording.clone(),
    };
    sudoku::learn::practise(&request.run(context)?, wording.voice(context), dialogue)
}
