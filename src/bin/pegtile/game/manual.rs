//! The rules of both games, as the player reads them.

use pegtile::pegs::{self, Grid};
use pegtile::tiles;

pub fn peg_rules(puzzle: &pegs::Puzzle) -> String {
    let directions = match puzzle.grid() {
        Grid::Straight => "across, up or down",
        Grid::Diagonal => "across, up, down or diagonally",
        _ => "along any of the board's lines",
    };
    let finish = puzzle.finish().map(|hole| format!(" on {}", puzzle.hole_name(hole))).unwrap_or_default();
    // Two lines of the screen hold this, which leaves the third for the prompt.
    format!(
        "Jump a peg over a neighbour into the empty hole behind it: {directions}. \
         The jumped peg is removed. Leave one peg{finish} to win."
    )
}

pub fn tile_rules(puzzle: Option<&tiles::Puzzle>) -> String {
    let turning = if puzzle.is_none_or(tiles::Puzzle::allows_turning) {
        "Tiles can be turned"
    } else {
        "Tiles can't be turned"
    };
    let rim = puzzle
        .and_then(tiles::Puzzle::rim)
        .map_or("the rim is free".to_owned(), |rim| format!("every side on the rim must be {rim}"));
    let has_pins = puzzle.is_some_and(|puzzle| !puzzle.start().placements().is_empty());
    let pins = if has_pins { " Pinned tiles stay where they are." } else { "" };
    format!(
        "Put every tile on the board to win. Where two tiles touch, their sides must carry the same digit. \
         {turning}, {rim}, and a tile needs no neighbour.{pins}"
    )
}

pub const LEVELS: [(&str, &str); 3] = [
    ("easy", "Some place always has just one tile that fits."),
    ("normal", "Rule out fits that leave a neighbour with nothing."),
    ("hard", "Follow up to three forced tiles to a dead end."),
];

/// The menu's page of rules: a heading and a paragraph each.
pub fn all_rules() -> [(&'static str, String); 3] {
    let levels: Vec<String> =
        LEVELS.iter().map(|(level, skill)| format!("On {level}: {}", skill.to_lowercase())).collect();
    [
        (
            "Pegs",
            format!(
                "{} That is The Great 13. Other boards jump straight or in six directions.",
                peg_rules(&pegs::Puzzle::default())
            ),
        ),
        ("Tiles", format!("{} Every deal can be won.", tile_rules(None))),
        (
            "Levels",
            format!(
                "A full board with a few pinned tiles and exactly one solution, which needs no guess. {}",
                levels.join(" ")
            ),
        ),
    ]
}
