//! Lambada in words and pictures.

mod explain;
mod hint;
mod lessons;
mod method;
mod picture;
mod results;

pub use explain::explain;
pub use hint::Hint;
pub use lessons::{Lesson, Page, Task, lessons};
pub use picture::{svg_picture, text_picture};
pub use results::{Goal, cell_list, describe_outcome, describe_refusal};
