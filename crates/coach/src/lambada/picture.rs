//! Boards drawn in text, with y = 1 at the bottom.

use hamle_lambada::{Board, Cell};

/// `#` is a lit lamp and `.` a dark one; brackets go around the cells of `marked`.
pub fn text_picture(lit: &Board, marked: Option<&Board>) -> String {
    let size = lit.size();
    let margin = size.height().to_string().len();
    let mut text = String::new();
    for y in (1..=size.height()).rev() {
        let cells = (1..=size.width()).map(|x| {
            let lamp = if lit.contains(Cell { x, y }) { '#' } else { '.' };
            if marked.is_some_and(|marked| marked.contains(Cell { x, y })) {
                format!("[{lamp}]")
            } else {
                format!(" {lamp} ")
            }
        });
        text += format!("  {y:>margin$} {}", cells.collect::<String>()).trim_end();
        text.push('\n');
    }
    let numbers = (1..=size.width()).map(|x| format!("{:>2} ", x % 100));
    text + format!("  {:margin$} {}", "", numbers.collect::<String>()).trim_end()
}
