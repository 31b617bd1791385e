//! No bytes make the board reader panic, and what it accepts reads back.
#![no_main]

use pegtile::pegs::{Grid, Puzzle, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plain = ReadOptions::default;
    let flooded = plain().with_symbols("#..".parse().expect("three symbols"));
    for options in [plain(), plain().with_grid(Grid::Triangle), flooded] {
        if let Ok(reading) = Puzzle::read(bytes, &options) {
            let puzzle = reading.into_puzzle();
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
});
