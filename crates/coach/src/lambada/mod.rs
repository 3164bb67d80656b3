//! Lambada in words and pictures.

mod aids;
mod drill;
mod explain;
mod hint;
mod lessons;
mod method;
mod page;
mod picture;
mod results;
mod series;

pub use aids::Aids;
pub use drill::Drill;
pub use explain::explain;
pub use hint::Hint;
pub use lessons::{Lesson, lessons};
pub use method::chase_from;
pub use page::{Page, Task};
pub use picture::{crosses_picture, svg_picture, text_picture};
pub use results::{Goal, cell_list, describe_outcome, describe_refusal};
pub use series::Series;
