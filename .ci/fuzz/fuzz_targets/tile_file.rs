//! No bytes make the tile reader panic, and what it accepts reads back.
#![no_main]

use pegtile::tiles::{Matching, Puzzle, ReadOptions, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sized = ReadOptions::default().with_size(Size::new(3, 4).expect("a small board"));
    for options in [ReadOptions::default(), sized.with_matching(Matching::Opposite)] {
        if let Ok(reading) = Puzzle::read(bytes, &options) {
            let puzzle = reading.into_puzzle();
            assert!(!puzzle.start().to_string().contains(|c: char| c.is_control() && c != '\n'));
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
});
