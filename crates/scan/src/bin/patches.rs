//! Cuts pictures into cells for `training/`, so that the network learns from what it will be given.
//!
//! It reads a path from each line of standard input, and answers with a line that has the side and the
//! crossings of each grid. A byte for each sample of each cell follows: its ink in 64ths.

use hamle_scan::Picture;
use std::error::Error;
use std::io::{self, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = io::stdout().lock();
    for path in io::stdin().lines() {
        let grids = Picture::decode(&std::fs::read(path?)?, u64::MAX)?.patches();
        let crossings: Vec<Vec<[f32; 2]>> = grids
            .iter()
            .map(|(mesh, _)| {
                mesh.crossings()
                    .iter()
                    .map(|point| [point.x, point.y])
                    .collect()
            })
            .collect();
        writeln!(output, "{crossings:?}")?;
        let samples = grids.iter().flat_map(|(_, patches)| patches.as_flattened());
        let bytes: Vec<u8> = samples
            .map(|ink| ((ink * 64.0).round() as i8).cast_unsigned())
            .collect();
        output.write_all(&bytes)?;
        output.flush()?;
    }
    Ok(())
}
