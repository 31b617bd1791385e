//! Peg solitaire on any board of up to 128 holes.
//!
//! A peg jumps over a neighbouring peg into the empty hole straight behind it, and the jumped peg
//! is removed. One peg left wins, unless the puzzle has a finish: then pegs must be left on exactly
//! its holes.
//!
//! ```
//! use pegtile::{Search, pegs};
//!
//! let puzzle = pegs::Puzzle::built_in("great13")?;
//! let mut position = puzzle.start();
//! assert_eq!(pegs::count(&position, &Search::new())?.solutions().to_string(), "21120");
//!
//! for jump in puzzle.parse_jumps("ACG")? {
//!     position.play(jump)?;
//! }
//! let solution = pegs::solve(&position, &Search::new()).solution().expect("ACG still wins");
//! for &jump in solution.jumps() {
//!     position.play(jump)?;
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowance;
mod board;
mod built_in;
#[cfg(feature = "play")]
mod by_hand;
mod chance;
mod class;
mod count;
mod difficulty;
mod engine;
mod finish;
mod generate;
mod hint;
mod notation;
mod pegs_left;
mod position;
mod problems;
mod proof;
mod puzzle;
mod read;
mod record;
mod shapes;
mod shortest;
mod solutions;
mod solve;
mod stored;
mod table;
mod write;

pub use board::{Grid, Hole, Jump};
#[cfg(feature = "play")]
pub(crate) use by_hand::EnteredHole;
pub use count::{Counts, Positions, count, count_reachable};
pub use difficulty::{Level, deal_level};
pub use generate::{deal, generate};
#[cfg(feature = "play")]
pub(crate) use hint::FEW_PEGS;
pub use hint::{Hint, Hinter};
pub use pegs_left::{fewest_pegs, most_pegs};
pub use position::{JumpError, Position};
pub use proof::Proof;
#[cfg(feature = "play")]
pub(crate) use proof::quick_proof;
pub use puzzle::Puzzle;
pub use read::{ReadOptions, Symbols};
pub use shortest::{fewest_moves, solve_shortest};
pub use solutions::solve_all;
pub use solve::{Solution, solve};
pub use table::{Pair, table, table_shortest};
