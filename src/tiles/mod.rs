//! Edge matching on any rectangle of up to 256 places.
//!
//! Wherever two tiles touch, their sides must match. Placing every tile wins. A puzzle may have
//! fewer tiles than places, twins, pinned tiles, a rim, halves that meet their opposites, and tiles
//! that can't be turned.
//!
//! ```
//! use pegtile::{Search, tiles};
//!
//! let puzzle: tiles::Puzzle = "size: 1x2\nA 1 2 3 4\nB 5 6 7 2".parse()?;
//! let counts = tiles::count(&puzzle.start(), &Search::new())?;
//! assert_eq!(counts.layouts().to_string(), "2");
//! assert_eq!(counts.distinct().to_string(), "1");
//!
//! let mut position = puzzle.start();
//! let solved = tiles::solve(&position, &Search::new()).solution().expect("the 2s meet");
//! for &placement in solved.placements() {
//!     position.place(placement)?;
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The game core is the only user of some of this.
#![cfg_attr(not(feature = "play"), allow(dead_code, unused_imports))]

mod by_hand;
mod closest;
mod count;
mod draw;
mod engine;
mod evidence;
mod generate;
mod geometry;
mod halves;
mod hint;
mod layouts;
mod lesson;
mod level;
mod move_error;
mod paints;
mod placement;
mod playable;
mod position;
mod puzzle;
mod read;
mod solve;
mod stored;
mod suspects;
mod take_out;
mod tally;
mod write;

pub use closest::{Arrangement, closest};
pub use count::{Counts, count};
pub(crate) use evidence::{Census, Evidence};
pub(crate) use generate::deal_classic;
pub use generate::{DealOptions, deal, generate};
pub use geometry::{Place, Side, Size};
pub use halves::Matching;
pub use hint::{Hint, hint};
pub use layouts::solve_all;
pub(crate) use lesson::{Lesson, list};
pub use level::Level;
pub(crate) use move_error::Cause;
pub use move_error::MoveError;
pub(crate) use paints::{PAINT_NAMES, paint_numbers};
pub use placement::{Placement, Tile};
pub use position::Position;
pub(crate) use puzzle::MAX_VALUES;
pub use puzzle::Puzzle;
pub use read::{ReadOptions, SideOrder};
pub use solve::{Proof, solve};
pub use suspects::{Suspect, Suspects, suspects};
pub(crate) use tally::Tally;
