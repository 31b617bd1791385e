//! A peg board to draw.

use serde::{Deserialize, Serialize};

use super::ViewOptions;
use crate::pegs::{Hole, Jump, Position};
use crate::play::advice::{Choice, Finding};
use crate::play::game::{Game, Selection};
use crate::play::moves::Move;
use crate::play::state::{State, jump_of};
use crate::play::words::{Voice, describe};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PegView {
    /// `straight`, `diagonal` or `triangle`.
    pub grid: String,
    pub holes: Vec<HoleView>,
    pub selected: Option<usize>,
    pub last: Option<JumpView>,
    pub hint: Option<JumpView>,
    /// What redo would play.
    pub upcoming: Option<JumpView>,
    /// One row for each jump, once a review has been asked for.
    pub review: Vec<ReviewRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HoleView {
    pub name: String,
    /// For a screen reader: `d4, empty, finish`.
    pub label: String,
    pub row: usize,
    /// Neighbours in a row are two columns apart, so that staggered rows fall between them.
    pub column: usize,
    pub has_peg: bool,
    pub is_finish: bool,
    /// Where its peg can land.
    pub landings: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JumpView {
    pub from: usize,
    pub over: usize,
    pub to: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewRow {
    /// The jumps before this one, which is what `Command::GoBack` takes.
    pub played: usize,
    pub name: String,
    pub jump: Option<JumpView>,
    /// The holes that held a peg before it.
    pub pegs: Vec<usize>,
    pub choices: usize,
    /// `None` where that is too large to decide.
    pub winning: Option<usize>,
    pub lost_it: bool,
    /// `2 of 5 still won`.
    pub words: String,
}

fn index(hole: Hole) -> usize {
    hole.number() - 1
}

impl From<Jump> for JumpView {
    fn from(jump: Jump) -> Self {
        Self { from: index(jump.from()), over: index(jump.over()), to: index(jump.to()) }
    }
}

impl PegView {
    /// A position with no game around it.
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle();
        let hole = |hole: Hole| {
            let (name, (row, column)) = (puzzle.hole_name(hole), puzzle.coordinates(hole));
            let (has_peg, is_finish) =
                (position.has_peg(hole), puzzle.finish_holes().any(|finish| finish == hole));
            let landings =
                position.legal_jumps().filter(|jump| jump.from() == hole).map(|jump| index(jump.to()));
            let label = format!(
                "{name}, {}{}",
                if has_peg { "peg" } else { "empty" },
                if is_finish { ", finish" } else { "" }
            );
            HoleView { name, label, row, column, has_peg, is_finish, landings: landings.collect() }
        };
        Self {
            grid: puzzle.grid().to_string(),
            holes: puzzle.holes().map(hole).collect(),
            selected: None,
            last: None,
            hint: None,
            upcoming: None,
            review: Vec::new(),
        }
    }

    pub(super) fn in_play(game: &Game, position: &Position, options: ViewOptions) -> Self {
        let jump = |step: Option<&Move>| jump_of(position.puzzle(), *step?).map(JumpView::from);
        Self {
            selected: if let Some(Selection::Hole(hole)) = game.selection() { Some(hole) } else { None },
            last: jump(game.history().line().last()),
            hint: jump(game.hinted().first()),
            upcoming: jump(game.history().upcoming().as_ref()),
            review: review(game, options.voice),
            ..Self::of(position)
        }
    }
}

fn review(game: &Game, voice: Voice) -> Vec<ReviewRow> {
    let Some(Finding::Review { choices }) = game.advice.as_ref().map(|advice| &advice.finding) else {
        return Vec::new();
    };
    let turns = game.history().line_states().iter().zip(game.history().line()).zip(choices);
    let row = |(played, ((state, &step), &choice)): (usize, ((&State, &Move), &Option<Choice>))| {
        let before = state.pegs()?;
        let (all, lost_it) = (before.legal_jumps().count(), choice.is_some_and(Choice::lost_it));
        let words = match choice {
            None => "too large to decide".to_owned(),
            Some(Choice { winning: 0, .. }) => "already lost".to_owned(),
            Some(Choice { winning, .. }) if lost_it => {
                format!("{winning} of {all} still won, but this one lost")
            }
            Some(Choice { winning, .. }) => format!("{winning} of {all} still won"),
        };
        Some(ReviewRow {
            played,
            name: describe(state, step, voice),
            jump: jump_of(before.puzzle(), step).map(JumpView::from),
            pegs: before.puzzle().holes().filter(|&hole| before.has_peg(hole)).map(index).collect(),
            choices: all,
            winning: choice.map(|choice| choice.winning),
            lost_it,
            words,
        })
    };
    turns.enumerate().filter_map(row).collect()
}
