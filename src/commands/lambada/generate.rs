use super::boards::{self, Format};
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::{Status, lambada};
use hamle_formats::lambada::{write_gir, write_pbm, write_picture};
use hamle_lambada::{Size, Target, Wish};
use std::io::Write;

#[derive(Args)]
pub(crate) struct Generate {
    #[arg(long, value_name = "WxH", value_parser = boards::size, default_value = "9x9")]
    size: Size,
    #[arg(long, value_name = "on|off", value_parser = boards::target, default_value = "off")]
    target: Target,
    #[arg(long, value_name = "K", value_parser = values::number, conflicts_with = "unsolvable")]
    presses: Option<u64>,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
}

impl Generate {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let (format, mut output) = (Format::choose(self.format, session), session.open_output()?);
        format.check(self.size, session)?;
        let wish = match self.presses {
            Some(presses) => Wish::Minimum(presses.try_into().unwrap_or(usize::MAX)),
            None if self.unsolvable => Wish::Unsolvable,
            None => Wish::Solvable,
        };
        let seed = session.seed()?;
        let generate = || {
            lambada::generate(
                self.size,
                self.target,
                wish,
                seed,
                &session.allowance,
                session.language,
            )
        };
        let generated = match boards::searching(session, generate) {
            Ok(generated) => generated,
            Err(refusal) => {
                session.console.notice(&session.error(refusal.text.clone()));
                return if session.json {
                    output.json(&refusal)
                } else {
                    Ok(())
                }
                .map(|()| refusal.status);
            }
        };
        let puzzle = &generated.puzzle;
        match format {
            _ if session.json => output.json(&generated),
            Format::List => output.write(|out| write_gir(puzzle, out)),
            Format::Grid => output.write(|out| write_picture(puzzle, out)),
            Format::Pbm => output.write(|out| write_pbm(puzzle.lit(), out)),
            Format::Svg => output.write(|out| {
                out.write_all(lambada::svg_picture(puzzle.lit(), None, "Lambada").as_bytes())
            }),
        }?;
        output.finish()?;
        Ok(Status::Done)
    }
}
