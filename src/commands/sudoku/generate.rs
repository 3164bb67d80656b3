use crate::endings::TABLES;
use crate::failure::CommandResult;
use crate::output::write_json;
use crate::session::Session;
use hamle_coach::say;
use hamle_ops::sudoku::{Generate, NewPuzzle};
use hamle_ops::{Code, Outcome};
use hamle_sudoku::Generated;

pub(super) fn run(request: &Generate, session: &Session) -> CommandResult {
    let progress = &session.console.progress;
    let endings: &[&str] = if request.writes_bare_lines() {
        &TABLES
    } else {
        &[]
    };
    let mut output = session.open_output_for(endings)?;
    let mut written = Ok(());
    let mut text = Vec::new();
    let deliver = |puzzles: Vec<Generated>| {
        text.clear();
        for made in &puzzles {
            if session.json {
                // Writing to memory cannot fail.
                let _ = write_json(&NewPuzzle::from(made), &mut text);
            } else {
                request.write_line(made, &mut text);
                text.push(b'\n');
            }
        }
        written = output.bytes(&text);
        progress.update(|bar| bar.inc(puzzles.len() as u64));
        written.is_ok()
    };
    let total = Some(request.count()).filter(|&count| count > 1);
    let label = || say!(session.words, "progress-generate");
    let made = progress.during(total, label, || {
        request.run_into(&session.context(), deliver)
    });
    written?;

    let has_puzzles = !output.is_empty();
    let outcome = match made {
        Ok(()) => Outcome::Done,
        Err(error) if error.outcome() == Outcome::Invalid => return Err(error.into()),
        Err(unmet) => {
            session.console.say(unmet.notice().text());
            if unmet.code() == Code::TooRare {
                session.console.say(&say!(session.words, "search-longer"));
            }
            if session.json && !has_puzzles && session.output.is_none() {
                output.json(&unmet)?;
            }
            unmet.outcome()
        }
    };
    match outcome {
        _ if !has_puzzles => {}
        Outcome::Done => output.finish()?,
        _ => output.finish_partial()?,
    }
    Ok(outcome)
}
