//! What the menus offer.

use serde::{Deserialize, Serialize};

use super::recipe::{PegRecipe, Recipe, TILE_PATH, board_title, peg_level, tile_level};
use super::view::PegView;
use super::words::manual::{PEG_LEVELS, TILE_LEVELS};
use super::words::plural;
use crate::pegs::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    /// `Triangle 15`, `4×4 easy`.
    pub label: String,
    pub detail: String,
    /// The title that statistics have for it.
    pub title: String,
    pub recipe: Recipe,
    /// The start, where it is always the same.
    pub picture: Option<PegView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Catalogue {
    pub boards: Vec<Entry>,
    pub problems: Vec<Entry>,
    /// From the first step to the last.
    pub peg_levels: Vec<Entry>,
    pub tile_levels: Vec<Entry>,
}

pub fn catalogue() -> Catalogue {
    Catalogue {
        boards: Puzzle::built_in_names().filter_map(board).collect(),
        problems: Puzzle::problem_names().filter_map(problem).collect(),
        peg_levels: PEG_LEVELS.into_iter().map(peg_step).collect(),
        tile_levels: TILE_PATH.into_iter().map(tile_step).collect(),
    }
}

/// `triangle15` becomes `Triangle 15`.
fn label(name: &str) -> String {
    let (word, number) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let (first, rest) = word.split_at(word.len().min(1));
    format!("{}{rest} {number}", first.to_ascii_uppercase()).trim_end().to_owned()
}

/// A text that holds a title, as a page would set it: `Pegs, triangle15` becomes `Triangle 15`.
pub fn typeset(text: &str) -> String {
    let mut text = text.replace("Pegs, the ", "The ");
    for name in Puzzle::built_in_names() {
        let noun = if name.ends_with(|last: char| last.is_ascii_digit()) { "" } else { " board" };
        text = text.replace(&format!("Pegs, {name}"), &(label(name) + noun));
    }
    ["3x3", "4x4", "5x5"].iter().fold(text, |text, size| text.replace(size, &size.replace('x', "×")))
}

fn board(name: &str) -> Option<Entry> {
    let puzzle = Puzzle::built_in(name).ok()?;
    Some(Entry {
        label: if name == "great13" { board_title(name) } else { label(name) },
        detail: plural(puzzle.holes().len(), "hole"),
        title: board_title(name),
        recipe: Recipe::Pegs(PegRecipe { board: Some(name.to_owned()), ..PegRecipe::default() }),
        picture: Some(PegView::of(&puzzle.start())),
    })
}

fn problem(name: &str) -> Option<Entry> {
    let recipe = Recipe::Pegs(PegRecipe { problem: Some(name.to_owned()), ..PegRecipe::default() });
    let game = recipe.deal_at_once(0).ok()??;
    let start = game.state().pegs()?;
    Some(Entry {
        label: label(name),
        detail: plural(start.peg_count(), "peg"),
        title: game.origin().title.clone(),
        recipe,
        picture: Some(PegView::of(start)),
    })
}

fn peg_step((level, skill): (&str, &str)) -> Entry {
    Entry {
        label: label(level),
        detail: skill.to_owned(),
        title: format!("{}, {level}", board_title("english")),
        recipe: peg_level(level),
        picture: None,
    }
}

fn tile_step((size, level): (&str, &str)) -> Entry {
    Entry {
        label: format!("{} {level}", size.replace('x', "×")),
        detail: TILE_LEVELS.into_iter().filter(|&(name, _)| name == level).map(|(_, skill)| skill).collect(),
        title: format!("Tiles {size}, {level}"),
        recipe: tile_level(size, level),
        picture: None,
    }
}
