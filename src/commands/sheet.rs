use super::sudoku::inputs_of;
use crate::failure::{CommandResult, Failure};
use crate::input::Input;
use crate::output::{Output, write_json};
use crate::replacement::end_of_links;
use crate::session::Session;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, Subcommand};
use hamle_coach::{printable, say};
use hamle_ops::sheet::{self, Format, Layout, Part, Printed, Pupils};
use hamle_ops::{Error, Outcome, Source};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub(crate) struct Sheet {
    #[command(subcommand)]
    game: Game,
    // Lets these options stand before the game too; clap hands their values down.
    #[command(flatten)]
    _layout: Layout,
    #[arg(long, global = true, value_name = "FILE")]
    key: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N|FILE", value_parser = pupils_parser())]
    pupils: Option<PupilsArgument>,
    #[arg(long, global = true, value_name = "FILE.xlsx")]
    marks: Option<PathBuf>,
}

#[derive(Clone)]
enum PupilsArgument {
    Count(Pupils),
    File(PathBuf),
}

fn pupils_parser() -> impl TypedValueParser<Value = PupilsArgument> {
    OsStringValueParser::new().try_map(|text| match text.to_str().and_then(Pupils::count_in) {
        Some(count) => count.map(PupilsArgument::Count),
        None => Ok(PupilsArgument::File(text.into())),
    })
}

#[derive(Subcommand)]
enum Game {
    #[group(skip)]
    Course {
        #[command(flatten)]
        request: sheet::Course,
    },
    #[group(skip)]
    Sudoku {
        #[arg(value_name = "FILE|PUZZLE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        request: sheet::Sudoku,
    },
    #[group(skip)]
    Lambada {
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        request: sheet::Lambada,
    },
    #[group(skip)]
    Nim {
        #[arg(value_name = "FILE|HEAPS")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        request: sheet::Nim,
    },
}

impl Sheet {
    pub(crate) fn run(mut self, session: &Session) -> CommandResult {
        let layout = self.game.layout();
        layout.marks = self.marks.is_some();
        layout.pupils = self.pupils.map(|argument| match argument {
            PupilsArgument::Count(count) => count,
            PupilsArgument::File(path) => Pupils::File(session.inputs.named(&path).into()),
        });
        let mut outputs = Vec::new();
        for (path, part, format) in files(self.key.as_deref(), session)? {
            outputs.push((session.open(Some(path))?, part, format));
        }
        let workbook_output = self
            .marks
            .as_deref()
            .map(|path| open_workbook(path, session))
            .transpose()?;
        let printed = self.game.make(session)?;
        printed
            .warnings()
            .iter()
            .for_each(|warning| session.console.notice(warning));
        for (output, part, format) in &mut outputs {
            output.bytes(&printed.file(*part, *format, &session.context())?)?;
        }
        if let (Some(mut output), Some(workbook)) = (workbook_output, printed.workbook()) {
            output.bytes(workbook)?;
            output.finish()?;
        }
        outputs
            .into_iter()
            .try_for_each(|(output, ..)| output.finish())?;

        let sheets = printed.pages(Part::Sheets);
        let key = printed.pages(Part::Key);
        if session.json {
            let mut summary =
                json!({ "sheet_pages": sheets, "key_pages": key, "seed": session.seed });
            if !printed.names().is_empty() {
                summary["pupils"] = json!(printed.names());
            }
            // The files are written, whether or not anybody reads this.
            let _ = write_json(&summary, &mut std::io::stdout());
        } else {
            // A title that was taken for a name, or a name for a title, shows here.
            if let (Some(first), Some(last)) = (printed.names().first(), printed.names().last()) {
                session.console.say(&say!(
                    session.words,
                    "class-read",
                    count = printed.names().len(),
                    first = printable(first),
                    last = printable(last)
                ));
            }
            session.console.say(&say!(
                session.words,
                "sheet-written",
                sheets = sheets,
                key = key
            ));
        }
        Ok(Outcome::Done)
    }
}

/// The files to write, with what goes into each.
fn files<'a>(
    key: Option<&'a Path>,
    session: &'a Session,
) -> Result<Vec<(&'a Path, Part, Format)>, Failure> {
    let refusal = |id| session.refusal(id);
    let format = |path| format_of(path).ok_or_else(|| refusal("sheet-needs-file"));
    let main = session
        .output
        .as_deref()
        .ok_or_else(|| refusal("sheet-needs-file"))?;
    let Some(key) = key else {
        return Ok(vec![(main, Part::All, format(main)?)]);
    };
    let files = vec![
        (main, Part::Sheets, format(main)?),
        (key, Part::Key, format(key)?),
    ];
    if matches!([key, main].map(end_of_links), [Ok(key), Ok(main)] if key == main) {
        return Err(refusal("sheet-same-file"));
    }
    Ok(files)
}

/// A workbook that is there already may hold a teacher's marks, or the class list itself.
fn open_workbook<'a>(path: &Path, session: &'a Session) -> Result<Output<'a>, Failure> {
    if !path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"))
    {
        return Err(session.refusal("marks-need-xlsx"));
    }
    let holds_nothing = |file: Vec<u8>| file.is_empty() || sheet::is_untouched_workbook(&file);
    if path.is_file() && !fs::read(path).is_ok_and(holds_nothing) {
        let file = printable(&path.display().to_string());
        return Err(session
            .error(say!(session.words, "marks-in-the-way", file = file))
            .into());
    }
    session.open(Some(path))
}

fn format_of(path: &Path) -> Option<Format> {
    match path.extension()? {
        ending if ending.eq_ignore_ascii_case("pdf") => Some(Format::Pdf),
        ending if ending.eq_ignore_ascii_case("svg") => Some(Format::Svg),
        _ => None,
    }
}

impl Game {
    fn layout(&mut self) -> &mut Layout {
        match self {
            Self::Course { request } => &mut request.layout,
            Self::Sudoku { request, .. } => &mut request.layout,
            Self::Lambada { request, .. } => &mut request.layout,
            Self::Nim { request, .. } => &mut request.layout,
        }
    }

    fn make(self, session: &Session) -> Result<Printed, Error> {
        let context = &session.context();
        match self {
            Self::Course { request } => {
                with_inputs(Vec::new(), session, |_| request.print(context))
            }
            Self::Sudoku { files, mut request } => {
                with_inputs(inputs_of(&files, session), session, |puzzles| {
                    request.layout.puzzles = puzzles;
                    request.print(context)
                })
            }
            Self::Lambada { files, mut request } => {
                let boards = files.iter().map(|file| session.inputs.named(file));
                with_inputs(boards.collect(), session, |puzzles| {
                    request.layout.puzzles = puzzles;
                    request.print(context)
                })
            }
            Self::Nim { files, mut request } => {
                with_inputs(positions_of(&files, session), session, |puzzles| {
                    request.layout.puzzles = puzzles;
                    request.print(context)
                })
            }
        }
    }
}

/// Runs `make` under a spinner, unless that would get in the way of someone typing.
fn with_inputs<T>(inputs: Vec<Input>, session: &Session, make: impl FnOnce(Vec<Source>) -> T) -> T {
    let is_typed = inputs.iter().any(Input::is_keyboard);
    let work = || make(inputs.into_iter().map(Source::from).collect());
    if is_typed {
        work()
    } else {
        session.spinning("progress-generate", work)
    }
}

/// Each argument is a position such as `3-5-7`, or a file. `3 5 7` is one position, as in every
/// other command.
fn positions_of(arguments: &[PathBuf], session: &Session) -> Vec<Input> {
    let heaps = |argument: &PathBuf| {
        let heaps = sheet::Nim::heaps_in(argument.to_str()?)?;
        (!heaps.is_empty() && !argument.exists()).then_some(heaps)
    };
    let text = |argument: &PathBuf| argument.display().to_string();
    let is_one_heap = |argument| heaps(argument).is_some_and(|heaps| heaps.len() == 1);
    if arguments.len() > 1 && arguments.iter().all(is_one_heap) {
        let all: Vec<String> = arguments.iter().map(text).collect();
        return vec![session.inputs.argument(all.join(" "))];
    }
    let input = |argument| match heaps(argument) {
        Some(_) => session.inputs.argument(text(argument)),
        None => session.inputs.named(argument),
    };
    arguments.iter().map(input).collect()
}
