//! Nim's lessons and exercises, line by line.

use super::dialogue::Answer;
use crate::commands::dialogue::{Dialogue, Next};
use crate::failure::Failure;
use hamle_coach::say;
use hamle_ops::Context;
use hamle_ops::nim::{Lesson, LessonPage};

pub(in crate::commands) fn teach(
    lessons: &[Lesson],
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    Next::through(lessons, |lesson| {
        dialogue.lesson(&lesson.title, &lesson.pages, &lesson.summary, practise)
    })
}

/// A move that would lose is explained and not made, so a whole game ends in the learner's win.
pub(in crate::commands) fn practise(
    page: &LessonPage,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let words = dialogue.session.words;
    let language = dialogue.session.language;
    let context = &Context::unlimited(language);
    let view = &page.view;
    let mut game = view.game.clone();
    let opening = format!("\n{}\n{} {}", page.text, view.rules, view.text);
    dialogue.say("page", &opening)?;
    while game.to_move().is_some() {
        let chosen = match dialogue.ask(&game)? {
            Answer::Quit => return Ok(Next::Stop),
            Answer::Skip => break,
            Answer::Undo => {
                dialogue.say("feedback", &say!(words, "nothing-to-undo"))?;
                continue;
            }
            Answer::Move(chosen) => chosen,
        };
        match game.judge(chosen, context) {
            Err(error) => dialogue.say("feedback", error.notice().text())?,
            Ok(feedback) if !feedback.is_right => dialogue.say("feedback", &feedback.text)?,
            Ok(feedback) if !page.is_whole => {
                dialogue.say("feedback", &feedback.text)?;
                break;
            }
            Ok(_) => dialogue.play(&mut game, chosen)?,
        }
    }
    Ok(Next::GoOn)
}
