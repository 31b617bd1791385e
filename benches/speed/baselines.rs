//! Runs the two plain counters, which read a puzzle as numbers.

use std::path::Path;
use std::process::Command;

use pegtile::pegs::{self, Hole};
use pegtile::tiles;

use crate::measure::Run;

/// For a puzzle with a finish that has all the symmetries of a square.
pub fn count_pegs(program: &Path, puzzle: &pegs::Puzzle) -> Run {
    let index = |hole: Hole| hole.number() - 1;
    let squares: Vec<(usize, usize)> =
        puzzle.holes().map(|hole| puzzle.coordinates(hole)).map(|(row, x)| (row, x / 2)).collect();
    let last = squares[squares.len() - 1].0;
    let start: u64 = puzzle.holes().map(|hole| u64::from(puzzle.start().has_peg(hole)) << index(hole)).sum();
    let finish = index(puzzle.finish().expect("a finish"));

    let mut input = format!("{} {} 7 {start} {finish}\n", squares.len(), puzzle.jumps().len());
    for jump in puzzle.jumps() {
        input += &format!("{} {} {}\n", index(jump.from()), index(jump.over()), index(jump.to()));
    }
    for symmetry in 1..8 {
        for &(row, column) in &squares {
            let flip = |at: usize, bit: usize| if symmetry & bit == 0 { at } else { last - at };
            let (row, column) = (flip(row, 1), flip(column, 2));
            let image = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
            input += &format!("{}\n", squares.binary_search(&image).expect("a symmetric board"));
        }
    }
    Run::of(&mut Command::new(program), &input)
}

/// For a puzzle with numbers on its sides and no pins. The count must be `layouts`.
pub fn count_tiles(program: &Path, puzzle: &tiles::Puzzle, layouts: &str) -> Run {
    let (size, turning, rim) =
        (puzzle.size(), u8::from(puzzle.allows_turning()), puzzle.rim().unwrap_or("-1"));
    let sides: Vec<String> = puzzle.tiles().map(|tile| puzzle.sides(tile, 0).join(" ")).collect();
    let head = format!("{} {} {} {turning} {rim} 0", size.rows(), size.columns(), sides.len());
    let run = Run::of(&mut Command::new(program), &format!("{head}\n{}\n", sides.join("\n")));
    assert_eq!(run.output.split(' ').next(), Some(layouts), "the counts differ");
    run
}
