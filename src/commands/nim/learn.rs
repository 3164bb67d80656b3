use super::dialogue::{Answer, Dialogue};
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use hamle_coach::say;
use hamle_ops::nim::{Game, Lesson};
use hamle_ops::{Context, Outcome};

pub(super) fn teach(lessons: &[Lesson], session: &Session) -> CommandResult {
    let mut dialogue = Dialogue::open(session)?;
    dialogue.say("rules", &say!(session.words, "lines-help"))?;
    for lesson in lessons {
        dialogue.say("title", &format!("\n== {} ==", lesson.title))?;
        for page in &lesson.pages {
            let view = &page.view;
            dialogue.say(
                "page",
                &format!("\n{}\n{} {}", page.text, view.rules, view.text),
            )?;
            if !ask_until_right(&view.game, &mut dialogue, session)? {
                dialogue.finish()?;
                return Ok(Outcome::No);
            }
        }
        dialogue.say("summary", &format!("\n{}", lesson.summary))?;
    }
    dialogue.finish()?;
    Ok(Outcome::Done)
}

/// False if the learner leaves first.
fn ask_until_right(
    game: &Game,
    dialogue: &mut Dialogue<'_>,
    session: &Session,
) -> Result<bool, Failure> {
    loop {
        let feedback = match dialogue.ask(game)? {
            Answer::Quit => return Ok(false),
            Answer::Undo => Err(say!(session.words, "nothing-to-undo")),
            Answer::Move(chosen) => game
                .judge(chosen, &Context::unlimited(session.language))
                .map_err(|error| error.notice().text().to_owned()),
        };
        match feedback {
            Ok(feedback) => {
                dialogue.say("feedback", &feedback.text)?;
                if feedback.is_right {
                    return Ok(true);
                }
            }
            Err(reason) => dialogue.say("feedback", &reason)?,
        }
    }
}
