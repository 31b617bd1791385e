//! No text makes the save loader panic, and a game that it accepts can be saved and loaded again.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the loader needs only a part of the program's modules")]

#[path = "../../../src/bin/pegtile/game/mod.rs"]
mod game;
#[path = "../../../src/bin/pegtile/store/save_format.rs"]
mod save_format;
#[path = "../../../src/bin/pegtile/store/versioned.rs"]
mod versioned;

use game::AnyGame;

fn resaved(text: &str) -> Option<String> {
    Some(match save_format::read(text).ok()? {
        (AnyGame::Pegs(game), clock) => save_format::write(&game, clock),
        (AnyGame::Tiles(game), clock) => save_format::write(&game, clock),
    })
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(saved) = resaved(text) {
        assert_eq!(resaved(&saved), Some(saved));
    }
});
