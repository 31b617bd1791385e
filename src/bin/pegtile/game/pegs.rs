//! The peg game's commands.

use pegtile::Search;
use pegtile::pegs::{Hinter, Hole, Jump, JumpError, Position, Puzzle};

use super::{Advice, Command, Game, Question, Reply, State, peg_advice, plural};

pub type Pegs = Position;

impl State for Pegs {
    type Move = Jump;
    type Pick = Hole;
    type Memory = Hinter;

    const KIND: &'static str = "pegs";

    fn after(&self, jump: &Jump) -> Result<Self, String> {
        let mut next = self.clone();
        next.play(*jump).map_err(retry)?;
        Ok(next)
    }

    fn is_won(&self) -> bool {
        Position::is_won(self)
    }

    fn to_file(&self) -> String {
        self.puzzle().to_string()
    }

    fn from_file(text: &str) -> Result<Self, String> {
        text.parse::<Puzzle>().map(|puzzle| puzzle.start()).map_err(|error| error.to_string())
    }

    fn write_move(&self, jump: &Jump) -> String {
        self.puzzle().jump_name(*jump)
    }

    fn read_move(&self, text: &str) -> Option<Jump> {
        let [jump] = self.puzzle().parse_jumps(text).ok()?[..] else { return None };
        Some(jump)
    }

    fn advise(
        question: Question,
        states: &[Self],
        jumps: &[Jump],
        hinter: &mut Hinter,
        search: &Search,
    ) -> Advice<Jump> {
        peg_advice::advise(question, states, jumps, hinter, search)
    }
}

fn retry(error: JumpError) -> String {
    format!("{error} Please retry.")
}

/// A word that a player typed.
pub enum PegInput {
    Exit,
    Command(Command),
    Jumps(Result<Vec<Jump>, JumpError>),
}

impl PegInput {
    /// The strict game knows only X, R and the board's own notation.
    pub fn parse(word: &str, puzzle: &Puzzle, strict: bool) -> Self {
        let rewind = word.eq_ignore_ascii_case("rewind").then_some(Command::Ask(Question::Rewind));
        match (word, Command::parse(word).or(rewind)) {
            ("X" | "x", _) => Self::Exit,
            ("R" | "r", _) => Self::Command(Command::Restart),
            (_, Some(command)) if !strict => Self::Command(command),
            _ if strict && puzzle.is_lettered() => {
                Self::Jumps(puzzle.parse_three_letters(word).map(|jump| vec![jump]))
            }
            _ => Self::Jumps(puzzle.parse_jumps(word)),
        }
    }
}

impl Game<Pegs> {
    pub fn jump(&mut self, jumps: Result<Vec<Jump>, JumpError>) -> Reply {
        match jumps.map_err(retry).and_then(|jumps| self.play(&jumps)) {
            Ok(()) => self.moved(""),
            Err(cause) => Reply::refusal(cause),
        }
    }

    /// Selects a peg, or jumps the selected one into an empty hole.
    pub fn point_at(&mut self, hole: Hole) -> Reply {
        let puzzle = self.state().puzzle();
        if self.state().has_peg(hole) {
            let name = puzzle.hole_name(hole);
            self.selected = Some(hole).filter(|_| self.selected != Some(hole));
            let is_stuck = self.selected.is_some() && self.landings().is_empty();
            return Reply::plain(if is_stuck {
                format!("The peg on {name} can't jump.")
            } else {
                String::new()
            });
        }
        let between = |from: Hole| {
            puzzle
                .jumps()
                .iter()
                .find(|jump| jump.from() == from && jump.to() == hole)
                .ok_or(JumpError::NotInLine)
        };
        let jumps = self.selected.ok_or(JumpError::NoPeg).and_then(between).map(|&jump| vec![jump]);
        self.jump(jumps)
    }

    /// Where the selected peg can land.
    pub fn landings(&self) -> Vec<Hole> {
        self.state().legal_jumps().filter(|jump| Some(jump.from()) == self.selected).map(Jump::to).collect()
    }

    /// What to say when the game is neither won nor able to go on.
    pub fn dead_end(&self) -> Option<String> {
        let position = self.state();
        if position.is_won() || position.legal_jumps().next().is_some() {
            return None;
        }
        let finish = position.puzzle().finish().filter(|_| position.peg_count() == 1);
        let fault = match finish {
            Some(finish) => format!("The last peg must end on {}.", position.puzzle().hole_name(finish)),
            None => format!("You have {} on the board.", plural(position.peg_count(), "peg")),
        };
        Some(format!("No jumps left.\n{fault}"))
    }

    pub fn prompt(&self) -> String {
        let start = self.history.start();
        let (puzzle, classic) = (start.puzzle(), Puzzle::default());
        let first = start
            .legal_jumps()
            .chain(puzzle.jumps().iter().copied())
            .next()
            .filter(|_| puzzle.jumps() != classic.jumps());
        let example = first.map_or("EFG".to_owned(), |jump| puzzle.jump_name(jump));
        let holes = if puzzle.is_lettered() { "from, jump, and to" } else { "from and to" };
        format!("Enter positions {holes} (e.g. {example}): ")
    }
}
