use super::format;
use crate::{failure::Outcome, session::Session};
use hamle_coach::Status;
use hamle_ops::{Operation, Spelled, lambada::Generate};

pub(super) fn run(mut request: Generate, session: &Session) -> Outcome {
    let format = format::choose(request.format, session);
    request.format = Some(Spelled(format));
    let mut output = session.open_output()?;
    let generated = session.spinning("progress-search", || request.run(&session.context()))?;
    if session.json {
        output.json(&generated)?;
    } else {
        output.write(|out| format.write_board(&generated.puzzle, out))?;
    }
    output.finish()?;
    Ok(Status::Done)
}
