//! A game as the text of a save: the whole puzzle, every move and the undo cursor.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::versioned;
use crate::game::{AnyGame, Game, History, Origin, Pegs, Sequel, State, Step, Tiles};

const RESTART: &str = "restart";

#[derive(Serialize, Deserialize)]
struct Save {
    game: String,
    title: String,
    /// A string, since TOML's numbers are signed.
    seed: Option<String>,
    milliseconds: u32,
    assisted: bool,
    cursor: usize,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    turns: Vec<usize>,
    puzzle: String,
    next: Sequel,
}

pub fn write<S: State>(game: &Game<S>, elapsed: Duration) -> String {
    let start = game.history.start();
    let text = |step: &Step<S::Move>| {
        if let Step::Move(step) = step { start.write_move(step) } else { RESTART.to_owned() }
    };
    versioned::write(&Save {
        game: S::KIND.to_owned(),
        title: game.origin.title.clone(),
        seed: game.origin.seed.map(|seed| seed.to_string()),
        milliseconds: milliseconds(elapsed),
        assisted: game.assisted,
        cursor: game.history.cursor(),
        moves: game.history.steps().iter().map(text).collect(),
        turns: game.state().arrangement(),
        puzzle: start.to_file(),
        next: game.origin.sequel.clone(),
    })
}

/// A clock stops counting after 49 days.
pub fn milliseconds(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

/// The game, replayed through the rules, and its clock.
pub fn read(text: &str) -> Result<(AnyGame, Duration), String> {
    let save: Save = versioned::parse(text)?;
    let elapsed = Duration::from_millis(save.milliseconds.into());
    let game = match save.game.as_str() {
        Pegs::KIND => replay(save).map(AnyGame::Pegs),
        Tiles::KIND => replay(save).map(AnyGame::Tiles),
        _ => Err("the game is neither pegs nor tiles".to_owned()),
    };
    Ok((game.map_err(|cause| format!("it is damaged ({cause})"))?, elapsed))
}

fn replay<S: State>(save: Save) -> Result<Game<S>, String> {
    let start = S::from_file(&save.puzzle).map_err(|cause| format!("its puzzle: {cause}"))?;
    let step = |(number, text): (usize, &String)| match text.as_str() {
        RESTART => Ok(Step::Restart),
        _ => start.read_move(text).map(Step::Move).ok_or(format!("move {number} is not a move")),
    };
    let steps = (1..).zip(&save.moves).map(step).collect::<Result<_, String>>()?;
    let mut history = History::replay(start, steps, save.cursor)?;
    history.current_mut().arrange(&save.turns);
    let seed = save.seed.map(|seed| seed.parse().map_err(|_| "its seed is not a number")).transpose()?;
    Ok(Game::from_history(
        history,
        Origin { title: pegtile::printable(&save.title), seed, sequel: save.next },
        save.assisted,
    ))
}
