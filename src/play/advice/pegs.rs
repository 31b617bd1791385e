//! Answers questions about a peg game.

use super::{BestLeft, Choice, Finding, Loss, Question};
use crate::pegs::{self, Hint, Hinter, Position, Solution};
use crate::play::history::History;
use crate::play::moves::Move;
use crate::play::state::State;
use crate::{GaveUp, Outcome, Search};

/// What a lost game's hint spends on the best that is left, so that it has time for the way back.
const POSITIONS_FOR_THE_BEST: u64 = 2_000_000;
const POSITIONS_FOR_THE_SHARE: u64 = 500_000;

pub(super) fn find(
    question: Question,
    history: &History,
    hinter: &mut Hinter,
    search: &Search,
) -> Result<Finding, GaveUp> {
    let line = Line {
        positions: history.line_states().iter().filter_map(State::pegs).collect(),
        jumps: history.line(),
    };
    let (start, current) = (line.positions[0], line.positions[line.jumps.len()]);
    Ok(match question {
        Question::Opening => pegs::quick_proof(start)
            .map_or(Finding::Nothing, |proof| Finding::Hopeless { proof: proof.to_string() }),
        Question::Ending if current.is_won() => par(start, search),
        Question::Ending => fewest_left(start, hinter, search)?,
        Question::Review => line.review(hinter, search),
        Question::Warning => line.warning(hinter, search)?,
        _ => match hint(current, hinter, search)? {
            Some(hint) => winnable(question, &hint, || count_winning(current, hinter, search)),
            None if question == Question::Check => Finding::Unwinnable,
            None => {
                let best = (question != Question::Rewind).then(|| best_left(current, search)).flatten();
                Finding::Lost { loss: line.loss(hinter, search), best }
            }
        },
    })
}

fn hint(position: &Position, hinter: &mut Hinter, search: &Search) -> Result<Option<Hint>, GaveUp> {
    match hinter.hint(position, search) {
        Outcome::Solved(hint) => Ok(Some(hint)),
        Outcome::Impossible(_) => Ok(None),
        Outcome::Unknown(cause) => Err(cause),
    }
}

fn moves(solution: &Solution) -> Vec<Move> {
    solution.jumps().iter().map(|&jump| jump.into()).collect()
}

/// Among more pegs, judging every jump would take the atlas, which a hint can't wait for.
fn count_winning(position: &Position, hinter: &mut Hinter, search: &Search) -> Option<usize> {
    if position.peg_count() > pegs::FEW_PEGS {
        return None;
    }
    hinter.winning_jumps(position, &search.part(POSITIONS_FOR_THE_SHARE)).ok().map(|jumps| jumps.len())
}

fn winnable(question: Question, hint: &Hint, count: impl FnOnce() -> Option<usize>) -> Finding {
    match (question, hint.jump()) {
        (Question::Hint | Question::Lesson, Some(jump)) => {
            Finding::Jump { step: jump.into(), winning: hint.winning_jumps().or_else(count) }
        }
        (Question::Solve | Question::GiveUp, Some(_)) => Finding::Solution { moves: moves(hint.solution()) },
        _ => Finding::Winnable,
    }
}

/// Fewer pegs are no nearer to a finish that is a pattern.
fn ends_in_one_peg(position: &Position) -> bool {
    position.puzzle().finish_holes().count() <= 1
}

fn best_left(position: &Position, search: &Search) -> Option<BestLeft> {
    if !ends_in_one_peg(position) || position.legal_jumps().next().is_none() {
        return None;
    }
    let best = pegs::fewest_pegs(position, &search.part(POSITIONS_FOR_THE_BEST), |_| {});
    Some(BestLeft { left: best.score()?, is_proved: best.is_proved(), moves: moves(best.solution()?) })
}

fn fewest_left(start: &Position, hinter: &mut Hinter, search: &Search) -> Result<Finding, GaveUp> {
    if !ends_in_one_peg(start) || hint(start, hinter, search)?.is_some() {
        return Ok(Finding::Nothing);
    }
    let best = pegs::fewest_pegs(start, search, |_| {});
    Ok(if best.is_proved() { Finding::FewestLeft { left: best.bound() } } else { Finding::Nothing })
}

fn par(start: &Position, search: &Search) -> Finding {
    match pegs::fewest_moves(start, search, |_| {}) {
        Ok(best) if best.is_proved() => Finding::Par { fewest: best.bound() },
        _ => Finding::Nothing,
    }
}

/// The jumps since the last restart, and the position before each and after the last.
struct Line<'a> {
    positions: Vec<&'a Position>,
    jumps: &'a [Move],
}

impl Line<'_> {
    /// Walks back from a lost position, since the later ones are the cheaper to decide.
    fn loss(&self, hinter: &mut Hinter, search: &Search) -> Loss {
        let of = self.jumps.len();
        for (played, &step) in self.jumps.iter().enumerate().rev() {
            match hint(self.positions[played], hinter, search) {
                Ok(None) => {}
                Ok(Some(_)) => return Loss::At { step, played, of },
                Err(_) => return Loss::AtOrBefore { step, played, of },
            }
        }
        Loss::FromStart
    }

    /// Only the jump that loses is warned of, and not each one after it.
    fn warning(&self, hinter: &mut Hinter, search: &Search) -> Result<Finding, GaveUp> {
        let [.., before, after] = self.positions[..] else { return Ok(Finding::Nothing) };
        let has_lost = hint(after, hinter, search)?.is_none() && hint(before, hinter, search)?.is_some();
        Ok(if has_lost { Finding::Unwinnable } else { Finding::Nothing })
    }

    fn review(&self, hinter: &mut Hinter, search: &Search) -> Finding {
        let choice = |(played, &step): (usize, &Move)| {
            let winning = hinter.winning_jumps(self.positions[played], search).ok()?;
            Some(Choice {
                winning: winning.len(),
                still_won: winning.iter().any(|&jump| Move::from(jump) == step),
            })
        };
        let mut choices: Vec<Option<Choice>> = self.jumps.iter().enumerate().rev().map(choice).collect();
        choices.reverse();
        Finding::Review { choices }
    }
}
