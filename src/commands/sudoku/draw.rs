use super::files::{WithFiles, inputs_of};
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_ops::sheet::Draw;
use hamle_ops::{Operation, Outcome};

pub(super) fn run(
    WithFiles { request, inputs }: &WithFiles<Draw>,
    session: &Session,
) -> CommandResult {
    let mut inputs = inputs_of(inputs, session).into_iter();
    let mut request = request.clone();
    request.input.puzzle = inputs
        .next()
        .unwrap_or_else(|| session.inputs.standard())
        .into();
    if inputs.next().is_some() {
        return Err(session.refusal("one-puzzle-per-image"));
    }
    let is_pdf = session.writes("pdf");
    if session.output.is_some() && !session.json && !is_pdf && !session.writes("svg") {
        return Err(session.refusal("draw-needs-file"));
    }
    let context = &session.context();
    let drawn = session.show_warnings(request.run(context)?);
    let mut output = session.open_output_for(&["svg", "pdf"])?;
    if is_pdf {
        output.bytes(&drawn.pdf(context)?)?;
    } else if session.json && !session.writes("svg") {
        output.json(&drawn)?;
    } else {
        output.bytes(drawn.svg.as_bytes())?;
    }
    output.finish()?;
    Ok(Outcome::Done)
}
