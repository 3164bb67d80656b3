//! How Solo writes regions and cages: as the walls between cells, first those within each row and
//! then those within each column. A letter counts the gaps before the next wall, and `_` is none.

use hamle_sudoku::Size;

/// `z` is so many gaps, with no wall after them.
const LONGEST_RUN: usize = 26;

/// The pairs of neighbours, by their places in reading order.
fn sides(size: Size) -> impl Iterator<Item = [usize; 2]> + Clone {
    let side = size.side();
    let steps = move |line| (1..side).map(move |step| (line, step));
    let all = (0..side).flat_map(steps);
    let across = all
        .clone()
        .map(move |(row, col)| [row * side + col - 1, row * side + col]);
    across.chain(all.map(move |(col, row)| [(row - 1) * side + col, row * side + col]))
}

/// For each cell, the first cell that it can reach through the gaps.
fn parts(size: Size, gaps: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut firsts: Vec<usize> = (0..size.cell_count()).collect();
    for [one, other] in gaps {
        let kept = firsts[one].min(firsts[other]);
        let merged = firsts[one].max(firsts[other]);
        firsts
            .iter_mut()
            .filter(|first| **first == merged)
            .for_each(|first| *first = kept);
    }
    firsts
}

/// For each cell, the first cell of its part.
pub(in crate::sudoku) fn read(text: &str, size: Size) -> Option<Vec<usize>> {
    // Solo writes a `z` for one gap fewer than it reads. A last wall ends the list.
    let count = sides(size).count();
    let walls = [LONGEST_RUN, LONGEST_RUN - 1]
        .into_iter()
        .find_map(|longest| {
            let mut walls = Vec::new();
            for symbol in text.bytes().take(count + 2) {
                let gaps = match symbol {
                    b'_' => 0,
                    b'a'..=b'y' => usize::from(symbol - b'a') + 1,
                    b'z' => longest,
                    _ => return None,
                };
                walls.resize(walls.len() + gaps, false);
                if symbol != b'z' {
                    walls.push(true);
                }
            }
            (walls.len() == count + 1).then_some(walls)
        })?;
    Some(parts(
        size,
        sides(size)
            .zip(walls)
            .filter(|(_, is_wall)| !is_wall)
            .map(|(pair, _)| pair),
    ))
}

/// `None` if the cells with one label are not connected, which walls cannot show.
pub(in crate::sudoku) fn write(labels: &[usize], size: Size) -> Option<String> {
    let is_gap = |&[one, other]: &[usize; 2]| labels[one] == labels[other];
    let firsts = parts(size, sides(size).filter(is_gap));
    if (0..labels.len()).any(|cell| labels[..firsts[cell]].contains(&labels[cell])) {
        return None;
    }
    let mut text = String::new();
    let mut gaps = 0;
    for is_gap in sides(size).map(|pair| is_gap(&pair)).chain([false]) {
        if is_gap {
            gaps += 1;
        } else {
            text.extend(std::iter::repeat_n('z', gaps / LONGEST_RUN));
            gaps %= LONGEST_RUN;
            text.push(if gaps == 0 {
                '_'
            } else {
                char::from(b'a' - 1 + gaps as u8)
            });
            gaps = 0;
        }
    }
    Some(text)
}
