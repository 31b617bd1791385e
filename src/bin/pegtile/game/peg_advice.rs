//! Hints, solutions and the way back, in the peg game's words.

use pegtile::pegs::{Hint, Hinter, Jump, Position};
use pegtile::{Outcome, Search};

use super::{Advice, Effect, Question, plural};

pub(super) fn advise(
    question: Question,
    states: &[Position],
    jumps: &[Jump],
    hinter: &mut Hinter,
    search: &Search,
) -> Advice<Jump> {
    let position = &states[jumps.len()];
    match hinter.hint(position, search) {
        Outcome::Solved(hint) => winnable(question, position, &hint),
        Outcome::Impossible(_) => lost(question, states, jumps, hinter, search),
        Outcome::Unknown(cause) => Advice::unknown(cause),
    }
}

fn winnable(question: Question, position: &Position, hint: &Hint) -> Advice<Jump> {
    let names = |jumps: &[Jump]| {
        jumps.iter().map(|&jump| position.puzzle().jump_name(jump)).collect::<Vec<String>>().join(" ")
    };
    let (solution, first): (&[Jump], Vec<Jump>) =
        (hint.solution().jumps(), hint.jump().into_iter().collect());
    match question {
        Question::Hint => {
            let share = match (hint.winning_jumps(), position.legal_jumps().count()) {
                (_, 1) => "the only jump".to_owned(),
                (Some(1), all) => format!("1 of {all} jumps still wins"),
                (Some(winning), all) => format!("{winning} of {all} jumps still win"),
                (None, _) => "it still wins".to_owned(),
            };
            Advice { text: format!("Hint: {} ({share})", names(&first)), effect: Effect::Mark(first) }
        }
        Question::Solve => {
            let text = format!("Solution: {}\nRedo steps through it.", names(solution));
            Advice { text, effect: Effect::Queue(solution.to_vec()) }
        }
        Question::Rewind => {
            Advice { text: "This position can still be won.".to_owned(), effect: Effect::Mark(Vec::new()) }
        }
    }
}

/// Walks back from a lost position, since the later ones are the cheaper to decide.
fn lost(
    question: Question,
    states: &[Position],
    jumps: &[Jump],
    hinter: &mut Hinter,
    search: &Search,
) -> Advice<Jump> {
    let say = |text: String| Advice { text, effect: Effect::Mark(Vec::new()) };
    for (played, (before, &jump)) in states.iter().zip(jumps).enumerate().rev() {
        let culprit = format!("jump {} ({})", played + 1, before.puzzle().jump_name(jump));
        let undos = jumps.len() - played;
        let way_back = format!("{} {}", plural(undos, "undo"), if undos == 1 { "leads" } else { "lead" });
        match hinter.hint(before, search) {
            Outcome::Impossible(_) => {}
            Outcome::Solved(_) if question == Question::Rewind => {
                let text = format!(
                    "Went back {}, to the last position that can be won. It was lost at {culprit}.",
                    plural(undos, "jump")
                );
                return Advice { text, effect: Effect::Undo(undos) };
            }
            Outcome::Solved(_) => {
                return say(format!(
                    "Lost: at {culprit}. {way_back} back to a position that can be won, and so does rewind."
                ));
            }
            Outcome::Unknown(_) => {
                return say(format!(
                    "Lost: at {culprit} or earlier. {way_back} back to a position that is too large for me to decide; I don't know if it can be won."
                ));
            }
        }
    }
    say("Lost: this puzzle can't be won even from its start.".to_owned())
}
