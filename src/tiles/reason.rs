//! Puts a deduction into words.

use super::engine::{Deduction, Refutation};
use super::geometry::Side;
use super::position::{Placement, Position};
use super::puzzle::Look;

/// The simple dead ends that are spelled out. Every chain is, since those are hard to find.
const MAX_DEAD_ENDS_SHOWN: usize = 3;

pub(super) fn explain(position: &Position, placement: Placement, deduction: &Deduction) -> String {
    let (name, place) = (position.puzzle.name(placement.tile), placement.place);
    let need = |(side, value): (Side, Option<&str>)| Some(format!("{} {}", value?, side.direction()));
    let needs: Vec<String> = Side::ALL.into_iter().zip(position.needs(place)).filter_map(need).collect();
    let because = if needs.is_empty() { String::new() } else { format!(": it needs {}", list(&needs)) };
    if deduction.refutations.is_empty() {
        return format!("Only {name} fits {place}{because}.");
    }
    let (chains, simple): (Vec<&Refutation>, Vec<&Refutation>) =
        deduction.refutations.iter().partition(|refutation| !refutation.forced.is_empty());
    let shown = if chains.is_empty() { simple.len().min(MAX_DEAD_ENDS_SHOWN) } else { 0 };
    let mut sentences = vec![format!("Only {name} works at {place}{because}.")];
    sentences.extend(
        chains.iter().chain(&simple[..shown]).map(|refutation| refute(position, placement, refutation)),
    );
    match simple.len() - shown {
        0 => {}
        1 => sentences.push("The other fit leaves a neighbour with nothing.".to_owned()),
        others => sentences.push(format!("The other {others} fits each leave a neighbour with nothing.")),
    }
    sentences.join(" ")
}

fn refute(position: &Position, right: Placement, refutation: &Refutation) -> String {
    let size = position.puzzle.size();
    let mut name = tile_showing(position, refutation.look).to_owned();
    if name == position.puzzle.name(right.tile) {
        name.push_str(" turned another way");
    }
    let forced =
        |&(place, look): &(usize, Look)| format!("{} at {}", tile_showing(position, look), size.place(place));
    let forced: Vec<String> = refutation.forced.iter().map(forced).collect();
    let dead = size.place(refutation.dead);
    if forced.is_empty() {
        format!("{name} would leave nothing for {dead}.")
    } else {
        format!("{name} would force {}, leaving nothing for {dead}.", forced.join(", then "))
    }
}

fn tile_showing(position: &Position, look: Look) -> &str {
    let puzzle = &position.puzzle;
    let tile = position.unplaced().find(|&tile| puzzle.turns().any(|turns| puzzle.look(tile, turns) == look));
    tile.map_or("a tile", |tile| puzzle.name(tile))
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
