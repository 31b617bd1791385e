//! The order in which a file lists a tile's sides.

use std::fmt;
use std::str::FromStr;

use crate::text::{InputError, quoted};

/// The order in which a file lists a tile's sides. It parses from the four compass letters, as in
/// `nswe`, and the default is `nesw`: top, right, bottom, left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideOrder(
    /// Where the top, right, bottom and left stand in the list.
    [usize; 4],
);

impl SideOrder {
    /// From the file's order to ours.
    pub(super) fn arrange<T: Clone>(self, listed: [T; 4]) -> [T; 4] {
        self.0.map(|at| listed[at].clone())
    }

    /// From ours back to the file's.
    pub(super) fn list<T: Clone>(self, sides: [T; 4]) -> [T; 4] {
        let mut listed = sides.clone();
        self.0.into_iter().zip(sides).for_each(|(at, side)| listed[at] = side);
        listed
    }

    /// Every order, the usual ones first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let usual = ["nesw", "nswe", "nwes", "wnes"].into_iter().filter_map(|order| order.parse().ok());
        let any = (0..256).map(|code: usize| [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3]);
        usual.chain(any.filter(|order| (0..4).all(|at| order.contains(&at))).map(Self))
    }
}

impl Default for SideOrder {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

impl FromStr for SideOrder {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let letters = text.to_ascii_lowercase();
        let order = |names: [char; 4]| match names.map(|name| letters.find(name)) {
            [Some(top), Some(right), Some(bottom), Some(left)] if letters.len() == 4 => {
                Some(Self([top, right, bottom, left]))
            }
            _ => None,
        };
        let order = order(['n', 'e', 's', 'w']).or_else(|| order(['t', 'r', 'b', 'l']));
        order.ok_or_else(|| {
            InputError::new(format!(
                "expected the letters n, e, s and w in some order, but found {}",
                quoted(text)
            ))
        })
    }
}

impl fmt::Display for SideOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.list(["n", "e", "s", "w"]).concat())
    }
}
