//! Reads printed pages. Nothing here knows one game from another.

mod form;
mod parts;
mod printout;
mod svg;
mod view;

pub(super) use form::{Form, Said, numbers_in};
pub(super) use printout::{Met, Printout, in_both_languages};
pub(super) use svg::{Area, Ink, Point, Shape, Text};
pub(super) use view::View;
