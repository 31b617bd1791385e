//! The steps of a game, with undo and redo.

use super::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<Move> {
    Move(Move),
    /// A restart is a step like any other, so that it can be undone.
    Restart,
}

pub struct History<S: State> {
    /// The start, then the state after each step.
    states: Vec<S>,
    steps: Vec<Step<S::Move>>,
    /// How many steps are in force. The rest can be redone.
    cursor: usize,
}

impl<S: State> History<S> {
    pub fn new(start: S) -> Self {
        Self { states: vec![start], steps: Vec::new(), cursor: 0 }
    }

    /// Plays saved steps through the rules.
    pub fn replay(start: S, steps: Vec<Step<S::Move>>, cursor: usize) -> Result<Self, String> {
        let mut history = Self::new(start);
        for (number, step) in (1..).zip(steps) {
            match step {
                Step::Move(step) => {
                    history.play(&[step]).map_err(|cause| format!("move {number} is not legal: {cause}"))?
                }
                Step::Restart => history.push(Step::Restart, history.start().clone()),
            }
        }
        if cursor > history.cursor {
            return Err(format!("the cursor is {cursor}, but there are only {} moves", history.cursor));
        }
        Ok(Self { cursor, ..history })
    }

    pub fn start(&self) -> &S {
        &self.states[0]
    }

    pub fn current(&self) -> &S {
        &self.states[self.cursor]
    }

    /// For changes that are no move.
    pub fn current_mut(&mut self) -> &mut S {
        &mut self.states[self.cursor]
    }

    pub fn steps(&self) -> &[Step<S::Move>] {
        &self.steps
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The states and moves since the last restart.
    pub fn line(&self) -> (&[S], Vec<S::Move>) {
        let first = self.steps[..self.cursor]
            .iter()
            .rposition(|step| *step == Step::Restart)
            .map_or(0, |restart| restart + 1);
        (&self.states[first..=self.cursor], moves(&self.steps[first..self.cursor]))
    }

    /// The moves that redo would play, up to a restart.
    pub fn upcoming(&self) -> Vec<S::Move> {
        moves(&self.steps[self.cursor..])
    }

    /// Plays all of the moves, or none.
    pub fn play(&mut self, moves: &[S::Move]) -> Result<(), String> {
        let mut states: Vec<S> = Vec::new();
        for step in moves {
            states.push(states.last().unwrap_or(self.current()).after(step)?);
        }
        moves.iter().zip(states).for_each(|(step, state)| self.push(Step::Move(step.clone()), state));
        Ok(())
    }

    /// Makes these moves the ones that redo plays.
    pub fn queue(&mut self, moves: &[S::Move]) -> Result<(), String> {
        let cursor = self.cursor;
        self.play(moves).map(|()| self.cursor = cursor)
    }

    /// With no move to take back, there is nothing to record.
    pub fn restart(&mut self) {
        if !self.line().1.is_empty() {
            self.push(Step::Restart, self.start().clone());
        }
    }

    pub fn undo(&mut self) -> Option<Step<S::Move>> {
        self.cursor = self.cursor.checked_sub(1)?;
        Some(self.steps[self.cursor].clone())
    }

    pub fn redo(&mut self) -> Option<Step<S::Move>> {
        let step = self.steps.get(self.cursor)?.clone();
        self.cursor += 1;
        Some(step)
    }

    fn push(&mut self, step: Step<S::Move>, state: S) {
        self.steps.truncate(self.cursor);
        self.states.truncate(self.cursor + 1);
        self.steps.push(step);
        self.states.push(state);
        self.cursor += 1;
    }
}

fn moves<Move: Clone>(steps: &[Step<Move>]) -> Vec<Move> {
    steps
        .iter()
        .map_while(|step| if let Step::Move(step) = step { Some(step.clone()) } else { None })
        .collect()
}
