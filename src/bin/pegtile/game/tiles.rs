//! The tile game's commands.

use pegtile::Search;
use pegtile::tiles::{Place, Placement, Position, Puzzle, Side, Tile};

use super::tile_input::{DIRECTIONS, TileAction};
use super::{Advice, Change, Game, Question, Reply, State, TileInput, tile_advice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub position: Position,
    /// How each tile lies, on the board or off it.
    turns: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMove {
    Place(Placement),
    TakeOut(Tile),
    Slide(Side),
}

impl Tiles {
    /// The puzzle must be playable.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { position: puzzle.start(), turns: vec![0; puzzle.tiles().len()] }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.position.puzzle()
    }

    pub fn turns(&self, tile: Tile) -> usize {
        self.turns[tile.index()]
    }

    /// A tile's top, right, bottom and left, as it lies now.
    pub fn sides(&self, tile: Tile) -> [&str; 4] {
        self.puzzle().sides(tile, self.turns(tile))
    }

    pub fn unplaced(&self) -> Vec<Tile> {
        self.puzzle().tiles().filter(|&tile| self.position.placement(tile).is_none()).collect()
    }

    /// The tile that the player placed last, of those on the board.
    pub fn newest(&self) -> Option<Placement> {
        self.position
            .placements()
            .last()
            .copied()
            .filter(|placement| self.puzzle().pin(placement.tile()).is_none())
    }

    pub fn tile(&self, letter: char) -> Option<Tile> {
        self.puzzle().tiles().find(|&tile| self.puzzle().name(tile).eq_ignore_ascii_case(&letter.to_string()))
    }

    /// A move as it is typed while its tile lies at `turns`.
    pub(super) fn notation(&self, step: &TileMove, turns: impl Fn(Tile) -> usize) -> String {
        match *step {
            TileMove::Place(placement) => {
                let turn = ["", ">", ">>", "<"][(4 + placement.turns() - turns(placement.tile())) % 4];
                format!("{}{turn}{}", self.puzzle().name(placement.tile()), placement.place())
            }
            TileMove::TakeOut(tile) => self.puzzle().name(tile).to_owned(),
            TileMove::Slide(side) => format!("slide {}", DIRECTIONS[side as usize]),
        }
    }
}

impl State for Tiles {
    type Move = TileMove;
    type Pick = Tile;
    type Memory = ();

    const KIND: &'static str = "tiles";

    fn after(&self, step: &TileMove) -> Result<Self, String> {
        let mut next = self.clone();
        let done = match *step {
            TileMove::Place(placement) => next
                .position
                .place(placement)
                .map(|()| next.turns[placement.tile().index()] = placement.turns()),
            TileMove::TakeOut(tile) => next.position.take_out(tile).map(drop),
            TileMove::Slide(side) => next.position.slide(side),
        };
        done.map(|()| next).map_err(|error| error.to_string())
    }

    fn is_won(&self) -> bool {
        self.position.is_won()
    }

    fn to_file(&self) -> String {
        self.puzzle().to_string()
    }

    fn from_file(text: &str) -> Result<Self, String> {
        text.parse::<Puzzle>()
            .and_then(|puzzle| puzzle.to_playable())
            .map(|puzzle| Self::new(&puzzle))
            .map_err(|error| error.to_string())
    }

    /// Turns are counted from the way that the puzzle lists the tile.
    fn write_move(&self, step: &TileMove) -> String {
        self.notation(step, |_| 0)
    }

    fn read_move(&self, text: &str) -> Option<TileMove> {
        match TileInput::parse(text, false) {
            TileInput::Action(TileAction { letter: Some(letter), turns, place: Some(place) }) => {
                Some(TileMove::Place(Placement::new(self.tile(letter)?, turns.unwrap_or(0), place)))
            }
            TileInput::Action(TileAction { letter: Some(letter), turns: None, place: None }) => {
                Some(TileMove::TakeOut(self.tile(letter)?))
            }
            TileInput::Slide(side) => Some(TileMove::Slide(side)),
            _ => None,
        }
    }

    fn describe(&self, step: &TileMove) -> String {
        match *step {
            TileMove::Place(placement) => {
                format!("{} at {}", self.puzzle().name(placement.tile()), placement.place())
            }
            TileMove::TakeOut(tile) => format!("taking {} out", self.puzzle().name(tile)),
            TileMove::Slide(side) => format!("the slide {}", DIRECTIONS[side as usize]),
        }
    }

    fn arrangement(&self) -> Vec<usize> {
        self.turns.clone()
    }

    fn arrange(&mut self, arrangement: &[usize]) {
        for tile in self.unplaced() {
            let turns = arrangement.get(tile.index()).filter(|_| self.puzzle().allows_turning());
            self.turns[tile.index()] = turns.map_or(self.turns(tile), |turns| turns % 4);
        }
    }

    fn advise(
        question: Question,
        states: &[Self],
        moves: &[TileMove],
        (): &mut (),
        search: &Search,
    ) -> Advice<TileMove> {
        tile_advice::advise(question, &states[moves.len()], search)
    }
}

impl Game<Tiles> {
    /// Does all of a typed action, or none of it.
    pub fn act(&mut self, action: TileAction) -> Reply {
        let named = action.letter.map(|letter| self.state().tile(letter).ok_or(letter));
        let tile = match named.or(self.selected.map(Ok)) {
            Some(Ok(tile)) => tile,
            Some(Err(letter)) => {
                return Reply::refusal(format!("There is no tile {}.", letter.to_ascii_uppercase()));
            }
            None => return Reply::refusal("Choose a tile first, by its letter."),
        };
        match (self.state().position.placement(tile), action.turns, action.place) {
            (_, None, None) => self.pick(tile),
            (Some(placed), ..) => {
                let name = self.state().puzzle().name(tile);
                Reply::refusal(format!("{name} is already on the board, at {}.", placed.place()))
            }
            (None, turns, Some(place)) => self.put(tile, turns.unwrap_or(0), place),
            (None, Some(turns), None) => self.turn(tile, turns),
        }
    }

    /// Selects a tile, or takes it out if it is on the board.
    pub fn pick(&mut self, tile: Tile) -> Reply {
        if self.state().position.placement(tile).is_some() {
            let text = format!("Took {} out.", self.state().puzzle().name(tile));
            return self.attempt(TileMove::TakeOut(tile), text);
        }
        (self.selected, self.refused) = (Some(tile), None);
        Reply::default()
    }

    /// Selects a tile that is not on the board, and turns it clockwise.
    pub fn turn(&mut self, tile: Tile, turns: usize) -> Reply {
        if !self.state().puzzle().allows_turning() {
            return Reply::refusal("Tiles can't be turned in this puzzle.");
        }
        (self.selected, self.refused) = (Some(tile), None);
        self.history.current_mut().turns[tile.index()] = (self.state().turns(tile) + turns) % 4;
        Reply { change: Change::Detail, ..Reply::default() }
    }

    pub fn slide(&mut self, towards: Side) -> Reply {
        self.attempt(TileMove::Slide(towards), format!("Slid the tiles {}.", DIRECTIONS[towards as usize]))
    }

    fn put(&mut self, tile: Tile, turns: usize, place: Place) -> Reply {
        let text = format!("Placed {} at {place}.", self.state().puzzle().name(tile));
        self.attempt(TileMove::Place(Placement::new(tile, self.state().turns(tile) + turns, place)), text)
    }

    fn attempt(&mut self, step: TileMove, text: String) -> Reply {
        self.play(&[step]).map_or_else(Reply::refusal, |()| self.moved(text))
    }
}
