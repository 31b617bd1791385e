//! Questions for the solver, in a form that a worker thread can answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pegtile::{GaveUp, Search};

use super::{Change, Game, Reply, State, Tone};

/// How long a player is kept waiting for an answer.
pub const THINKING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    Solve,
    /// Go back to the last position that can be won.
    Rewind,
}

pub struct Advice<Move> {
    pub text: String,
    pub effect: Effect<Move>,
}

pub enum Effect<Move> {
    /// The solver didn't know, so it hasn't helped.
    Unknown,
    Mark(Vec<Move>),
    /// A solution, for redo to step through.
    Queue(Vec<Move>),
    Undo(usize),
}

impl<Move> Advice<Move> {
    pub(super) fn unknown(cause: GaveUp) -> Self {
        let limit = if cause == GaveUp::Memory { "the memory at hand" } else { "the time for a hint" };
        Self {
            text: format!(
                "I don't know whether this can still be won: it is too large to decide in {limit}."
            ),
            effect: Effect::Unknown,
        }
    }
}

/// A question with all that it takes to answer it.
pub struct Inquiry<S: State> {
    question: Question,
    states: Vec<S>,
    moves: Vec<S::Move>,
    revision: u64,
    memory: Arc<Mutex<S::Memory>>,
}

pub struct Answer<S: State> {
    pub advice: Advice<S::Move>,
    revision: u64,
}

impl<S: State> Inquiry<S> {
    pub fn answer(self, search: &Search) -> Answer<S> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        Answer {
            advice: S::advise(self.question, &self.states, &self.moves, &mut memory, search),
            revision: self.revision,
        }
    }
}

impl<S: State> Game<S> {
    pub fn ask(&self, question: Question) -> Inquiry<S> {
        let (states, moves) = self.history.line();
        Inquiry {
            question,
            states: states.to_vec(),
            moves,
            revision: self.revision,
            memory: Arc::clone(&self.memory),
        }
    }

    /// Acts on an answer, unless the position has changed since the question.
    pub fn accept(&mut self, answer: Answer<S>) -> Option<Reply> {
        let Advice { text, effect } = Some(answer.advice).filter(|_| answer.revision == self.revision)?;
        let change = match effect {
            Effect::Unknown => return Some(Reply::plain(text)),
            Effect::Mark(moves) => {
                self.hinted = moves;
                Change::Detail
            }
            Effect::Queue(moves) => {
                self.history.queue(&moves).ok()?;
                self.hinted = moves.into_iter().take(1).collect();
                Change::Detail
            }
            Effect::Undo(steps) => {
                (0..steps).for_each(|_| drop(self.history.undo()));
                self.moved("").change
            }
        };
        self.deselect();
        self.assisted = true;
        Some(Reply { text, tone: Tone::Advice, change })
    }
}
