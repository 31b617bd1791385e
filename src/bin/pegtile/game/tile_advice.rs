//! Hints and solutions, in the tile game's words.

use pegtile::tiles::{self, Hint, Position, Proof};
use pegtile::{Outcome, Search};

use super::{Advice, Effect, Question, TileMove, Tiles};

pub(super) fn advise(question: Question, state: &Tiles, search: &Search) -> Advice<TileMove> {
    match tiles::hint(&state.position, search) {
        Outcome::Solved(hint) if question == Question::Solve => solution(state, &hint),
        Outcome::Solved(hint) => next_step(state, &hint),
        Outcome::Impossible(proof) => Advice { text: no_solution(&proof), effect: Effect::Mark(Vec::new()) },
        Outcome::Unknown(cause) => Advice::unknown(cause),
    }
}

/// A solution for a player who gives up, or why there is none to show.
pub fn give_up(state: &Tiles, search: &Search) -> Result<Position, String> {
    match tiles::hint(&state.position, search) {
        Outcome::Solved(hint) => Ok(hint.completion().clone()),
        Outcome::Impossible(proof) => Err(no_solution(&proof)),
        Outcome::Unknown(_) => Err("I found no solution in time, so the game is not given up.".to_owned()),
    }
}

fn no_solution(proof: &Proof) -> String {
    format!("This puzzle has no solution at all. {proof}")
}

fn typed(state: &Tiles, step: &TileMove) -> String {
    state.notation(step, |tile| state.turns(tile))
}

fn take_outs(hint: &Hint) -> Vec<TileMove> {
    hint.take_out().iter().copied().map(TileMove::TakeOut).collect()
}

/// The word to type stands alone after `Hint: `, with the reason on the next line.
fn next_step(state: &Tiles, hint: &Hint) -> Advice<TileMove> {
    let moves: Vec<TileMove> =
        hint.placement().map_or_else(|| take_outs(hint), |placement| vec![TileMove::Place(placement)]);
    let words: Vec<String> = moves.iter().map(|step| typed(state, step)).collect();
    let reason = match (hint.placement(), hint.reason()) {
        (Some(_), Some(reason)) => reason.to_owned(),
        (Some(placement), None) => format!(
            "With {} at {}, the board can be completed.",
            state.puzzle().name(placement.tile()),
            placement.place()
        ),
        (None, reason) => {
            let cause = reason.unwrap_or("The placed tiles can't be completed.");
            format!("{cause} Take out {}, and the rest can be completed.", words.join(", "))
        }
    };
    Advice {
        text: format!("Hint: {}\n{reason}", words.first().map_or("", String::as_str)),
        effect: Effect::Mark(moves),
    }
}

fn solution(state: &Tiles, hint: &Hint) -> Advice<TileMove> {
    let is_missing = |placement: &&tiles::Placement| {
        state.position.placement(placement.tile()).is_none() || hint.take_out().contains(&placement.tile())
    };
    let mut placements: Vec<tiles::Placement> =
        hint.completion().placements().iter().filter(is_missing).copied().collect();
    placements.sort_by_key(|placement| placement.place());
    let moves: Vec<TileMove> =
        take_outs(hint).into_iter().chain(placements.into_iter().map(TileMove::Place)).collect();
    let words: Vec<String> = moves.iter().map(|step| typed(state, step)).collect();
    Advice {
        text: format!("Solution: {}\nRedo steps through it.", words.join(" ")),
        effect: Effect::Queue(moves),
    }
}
