use super::feedback;
use super::protocol::{self, Protocol};
use super::submissions::Submissions;
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use clap::Args;
use hamle_coach::say;
use hamle_ops::{Outcome, lambada};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Judge {
    #[arg(value_name = "IN OUT", required_unless_present = "protocol")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    request: lambada::Judge,
    #[arg(long, conflicts_with_all = ["json", "protocol"])]
    csv: bool,
    #[arg(long, value_name = "FOLDER", conflicts_with = "protocol")]
    feedback: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    protocol: Option<Protocol>,
    #[arg(long, hide = true)]
    appes: bool,
    // Contest systems pass these options of testlib, which name a test's group. They change nothing.
    #[arg(
        long,
        hide = true,
        alias = "group",
        requires = "protocol",
        allow_hyphen_values = true
    )]
    testset: Vec<String>,
}

impl Judge {
    pub(super) fn run(self, session: &Session) -> Result<u8, Failure> {
        match (self.protocol, &self.paths[..]) {
            (Some(protocol), paths) => Ok(protocol::run(protocol, paths, self.appes, session)),
            (None, [test, answers @ ..]) if !answers.is_empty() => {
                Ok(self.judge(test, answers, session)? as u8)
            }
            _ => Err(session
                .error(say!(
                    session.words,
                    "usage-missing-argument",
                    argument = "OUT"
                ))
                .into()),
        }
    }

    fn judge(&self, test: &Path, answers: &[PathBuf], session: &Session) -> CommandResult {
        let submissions = Submissions {
            request: &self.request,
            session,
        };
        if let Some(folder) = &self.feedback {
            feedback::refuse_among(answers, folder, session)?;
        }
        let mut output = session.open_output_for(&["csv"])?;
        let is_csv = self.csv || !session.json && session.writes("csv");
        let ranking = match answers {
            _ if test.is_dir() => submissions.rank_contest(test, answers)?,
            [answer] if !answer.is_dir() && !is_csv && self.feedback.is_none() => {
                let judgement = submissions.judge_named(&submissions.solve(test)?, answer)?;
                session.write_report(
                    &mut output,
                    &judgement,
                    &judgement.describe(session.language),
                )?;
                return output.finish_with(judgement.outcome);
            }
            _ => submissions.rank_answers(test, answers)?,
        };
        if let Some(folder) = &self.feedback {
            feedback::write(&ranking, folder, session)?;
        }
        if is_csv {
            // Without the mark, Excel reads a file in the system's own encoding.
            if output.is_file() {
                output.bytes("\u{feff}".as_bytes())?;
            }
            output.bytes(&ranking.csv())?;
        } else if session.json {
            ranking
                .records()
                .try_for_each(|record| output.json(&record))?;
        } else {
            output.line(&ranking.text(session.language))?;
        }
        // The ranking lacks a score if an answer that the user named could not be read. One that was
        // found among a contestant's files scores 0, and the ranking is whole.
        match ranking.outcome() {
            Outcome::Invalid | Outcome::Unproven => output.finish_partial()?,
            _ => output.finish()?,
        }
        Ok(ranking.outcome())
    }
}
