//! Which side meets which.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use super::puzzle::Value;
use crate::text::{InputError, choose, quoted};

/// What two touching sides must carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Matching {
    /// The same value.
    Same,
    /// The two halves of one picture: `cat/head` and `cat/tail`, `+3` and `-3`, or `A` and `a`.
    Opposite,
}

impl FromStr for Matching {
    type Err = InputError;

    fn from_str(word: &str) -> Result<Self, InputError> {
        choose(word, &[("same", Self::Same), ("opposite", Self::Opposite)])
    }
}

impl fmt::Display for Matching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Same { "same" } else { "opposite" })
    }
}

/// A side's picture and its half of it. Two spellings with the same key are one value.
pub(super) type Key = (String, String);

impl Matching {
    /// `case_marks_halves` says that no side of the puzzle names its half in another way.
    pub(super) fn key(self, side: &str, case_marks_halves: bool) -> Key {
        let folded = side.to_lowercase();
        match (self, marked_half(&folded)) {
            (Self::Same, _) => (folded, String::new()),
            (Self::Opposite, Some((picture, half))) => (picture.to_owned(), half.to_owned()),
            // A bare word is the plus half, so that 3 meets -3.
            (Self::Opposite, None) => {
                let is_lower = case_marks_halves && side == folded && side != side.to_uppercase();
                (folded, if is_lower { "-" } else { "+" }.to_owned())
            }
        }
    }

    /// The value that each value meets. A rim that is no half of anything meets itself.
    pub(super) fn partners(self, keys: &[Key], rim: Option<Value>) -> Result<Vec<Option<Value>>, InputError> {
        if self == Self::Same {
            return Ok((0..keys.len()).map(|value| Some(value as Value)).collect());
        }
        let mut pictures = group(keys.iter().map(|key| &key.0));
        if let Some((picture, halves)) = pictures.iter().find(|(_, halves)| halves.len() > 2) {
            // The half may be written first, as in head/cat.
            let swapped = group(keys.iter().map(|key| &key.1));
            if swapped.values().any(|halves| halves.len() > 2) {
                let names: Vec<String> =
                    halves.iter().take(3).map(|&half| quoted(&keys[usize::from(half)].1)).collect();
                return Err(InputError::new(format!(
                    "expected two halves of {}, but found {}",
                    quoted(picture),
                    names.join(", ")
                )));
            }
            pictures = swapped;
        }
        let mut partners = vec![None; keys.len()];
        for halves in pictures.values() {
            match halves[..] {
                [first, second] => {
                    (partners[usize::from(first)], partners[usize::from(second)]) =
                        (Some(second), Some(first))
                }
                [only] if Some(only) == rim && keys[usize::from(only)].1 == "+" => {
                    partners[usize::from(only)] = rim
                }
                _ => {}
            }
        }
        Ok(partners)
    }
}

fn group<'a>(names: impl Iterator<Item = &'a String>) -> BTreeMap<&'a String, Vec<Value>> {
    let mut groups: BTreeMap<&String, Vec<Value>> = BTreeMap::new();
    for (value, name) in (0..).zip(names) {
        groups.entry(name).or_default().push(value);
    }
    groups
}

/// The picture and the half of a side that has a slash or a sign.
pub(super) fn marked_half(side: &str) -> Option<(&str, &str)> {
    let before = |sign: &'static str| {
        side.strip_prefix(sign).or_else(|| side.strip_suffix(sign)).map(|picture| (picture, sign))
    };
    let joined = || side.rsplit_once(['-', '_', ':']);
    side.rsplit_once('/')
        .or_else(|| before("+"))
        .or_else(|| before("-"))
        .or_else(joined)
        .filter(|(picture, half)| !picture.is_empty() && !half.is_empty())
}

/// Two sides that look like the halves of one picture, if all the sides look like halves.
pub(super) fn example_pair<'a>(sides: &BTreeSet<&'a str>) -> Option<(&'a str, &'a str)> {
    let is_number = |side: &str| side.bytes().all(|byte| byte.is_ascii_digit());
    let half = |side: &'a str| {
        if is_number(side) {
            Some((side, "+"))
        } else {
            marked_half(side).filter(|(_, half)| side.contains('/') || matches!(*half, "+" | "-"))
        }
    };
    let halves: Vec<((&str, &str), &str)> =
        sides.iter().map(|&side| Some((half(side)?, side))).collect::<Option<_>>()?;
    let mut first_of: BTreeMap<&str, &str> = BTreeMap::new();
    let pairs: Vec<(&str, &str)> = halves
        .iter()
        .filter_map(|&((picture, _), side)| Some((first_of.insert(picture, side)?, side)))
        .collect();
    pairs.first().copied().filter(|_| 2 * pairs.len() > first_of.len())
}
