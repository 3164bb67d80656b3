use crate::failure::Failure;
use crate::output::Output;
use crate::session::Session;
use hamle_ops::Spelled;
use hamle_ops::lambada::Format;

/// The format asked for, or else the one that the ending of the output file names.
pub(super) fn choose(asked: Option<Spelled<Format>>, session: &Session) -> Format {
    match asked {
        Some(Spelled(format)) => format,
        None if session.writes("txt") || session.writes("grid") => Format::Grid,
        None if session.writes("pbm") => Format::Pbm,
        None if session.writes("svg") => Format::Svg,
        None => Format::default(),
    }
}

/// The output, which may be named as an image only if it gets one.
pub(super) fn open(format: Format, session: &Session) -> Result<Output<'_>, Failure> {
    session.open_output_for(&[format.board_ending()])
}

/// An image holds only one board.
pub(super) fn is_image(format: Format) -> bool {
    matches!(format, Format::Pbm | Format::Svg)
}
