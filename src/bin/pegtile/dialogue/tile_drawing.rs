//! The tile game's board and tray as text.

use pegtile::tiles::Tile;

use crate::game::Tiles;

const RED: &str = "\u{1b}[31m";
const PLAIN: &str = "\u{1b}[0m";
const TRAY_HEADING: &str = "Not yet placed:";
/// One row of these fits under the board in 80×24. More tiles go beside the board.
const TILES_UNDER_BOARD: usize = 15;
const TILES_BESIDE_BOARD: usize = 9;

/// Tiles side by side, as they lie.
pub fn row_of_tiles(state: &Tiles, tiles: &[Tile]) -> [String; 3] {
    let draw = |&tile: &Tile| {
        let [top, right, bottom, left] = state.sides(tile);
        [format!(" {top} "), format!("{left}{}{right}", state.puzzle().name(tile)), format!(" {bottom} ")]
    };
    let drawn: Vec<[String; 3]> = tiles.iter().map(draw).collect();
    [0, 1, 2].map(|line| {
        drawn.iter().map(|tile| tile[line].as_str()).collect::<Vec<&str>>().join("  ").trim_end().to_owned()
    })
}

/// The board with its newest tile in red, and the tiles not yet placed.
pub fn table(state: &Tiles) -> String {
    let mut lines: Vec<String> = state.position.to_string().lines().map(str::to_owned).collect();
    let unplaced = state.unplaced();
    let is_beside = state.puzzle().tiles().len() > TILES_UNDER_BOARD;
    if !unplaced.is_empty() && is_beside {
        let rows = unplaced
            .chunks(TILES_BESIDE_BOARD)
            .flat_map(|tiles| [String::new()].into_iter().chain(row_of_tiles(state, tiles)));
        let indent = lines[1].len() + 4;
        for (line, tray) in lines.iter_mut().zip([TRAY_HEADING.to_owned()].into_iter().chain(rows)) {
            *line = format!("{line:indent$}{tray}").trim_end().to_owned();
        }
    } else if !unplaced.is_empty() {
        lines.push(TRAY_HEADING.to_owned());
        lines.extend(row_of_tiles(state, &unplaced));
    }
    if let Some(newest) = state.newest() {
        // The board starts after two lines and three columns of frame.
        let [top, left] = [2 + 3 * newest.place().row(), 3 + 3 * newest.place().column()];
        for line in &mut lines[top..top + 3] {
            line.insert_str(left + 3, PLAIN);
            line.insert_str(left, RED);
        }
    }
    lines.join("\n")
}
