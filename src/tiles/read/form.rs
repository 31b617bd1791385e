//! The forms that a line of tiles can take.

use rustc_hash::FxHashSet;

use super::Entry;
use super::fields::{Row, as_name, as_side};
use crate::text::InputError;
use crate::tiles::Matching;
use crate::tiles::geometry::MAX_PLACES;

/// How a line holds its tiles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// This many labels, then words of four characters, or one word of several such tiles.
    Packed { labels: usize, tiles: usize },
    /// This many labels, then four sides of two words each.
    Halves { labels: usize },
    /// This many labels, then four sides. The labels are a line number, a name, or both.
    Sides { labels: usize },
}

/// Whether lines of four or five words of four digits are that many packed tiles. As sides, such
/// numbers would have to repeat, since touching sides are equal.
pub(super) fn packs_tiles(rows: &[Row<'_>], is_ours: bool) -> bool {
    let words: Vec<&String> =
        rows.iter().flat_map(|row| &row.fields).filter(|field| is_packed_digits(field)).collect();
    let different = words.iter().collect::<FxHashSet<_>>().len();
    !is_ours
        && 2 * words.len() > rows.iter().map(|row| row.fields.len()).sum()
        && (4 * different > 3 * words.len() || words.iter().any(|word| word.starts_with('0')))
}

fn is_packed_digits(field: &str) -> bool {
    field.len() == 4 && field.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn form_of(row: &Row<'_>, matching: Matching, packs: bool) -> Option<Form> {
    let fields = &row.fields[..];
    let length = |field: &String| if field.contains(' ') { 1 } else { field.chars().count() };
    let is_number = |field: &String| as_name(field).bytes().all(|byte| byte.is_ascii_digit());
    match fields {
        [] => None,
        [word] if length(word) % 4 == 0 && (length(word) == 4 || is_number(word)) => {
            Some(Form::Packed { labels: 0, tiles: length(word) / 4 })
        }
        _ if fields.iter().all(|field| is_packed_digits(field))
            && (packs || !(4..=5).contains(&fields.len())) =>
        {
            Some(Form::Packed { labels: 0, tiles: fields.len() })
        }
        [_, word] if length(word) == 4 => Some(Form::Packed { labels: 1, tiles: 1 }),
        [_, _, _, _] | [_, _, _, _, _] => Some(Form::Sides { labels: fields.len() - 4 }),
        [number, name, _, _, _, _] if is_number(number) && !is_number(name) => {
            Some(Form::Sides { labels: 2 })
        }
        _ if matching == Matching::Opposite && (8..=9).contains(&fields.len()) => {
            Some(Form::Halves { labels: fields.len() - 8 })
        }
        _ => None,
    }
}

impl Form {
    pub fn labels(self) -> usize {
        let (Self::Packed { labels, .. } | Self::Halves { labels } | Self::Sides { labels }) = self;
        labels
    }

    pub fn describe(self) -> String {
        let labels = ["", "a name and ", "a number, a name and "][self.labels()];
        match self {
            Self::Packed { tiles: 1, .. } => format!("{labels}a tile of four characters"),
            Self::Packed { tiles, .. } => format!("{tiles} tiles of four digits"),
            Self::Halves { .. } => format!("{labels}four sides of two words each"),
            Self::Sides { .. } => format!("{labels}four sides"),
        }
    }
}

/// The row with its last eight words joined into four sides.
pub(super) fn pair_up<'a>(row: &Row<'a>) -> Row<'a> {
    let (labels, halves) = row.fields.split_at(row.fields.len() - 8);
    row.with_fields(labels.iter().cloned().chain(halves.chunks(2).map(|pair| pair.join(" "))).collect())
}

pub(super) fn entries(row: &Row<'_>, form: Form, matching: Matching) -> Result<Vec<Entry>, InputError> {
    let (labels, rest) = row.fields.split_at(form.labels());
    let sides: Vec<String> = match form {
        Form::Packed { .. } => rest.concat().chars().take(4 * (MAX_PLACES + 1)).map(String::from).collect(),
        Form::Halves { .. } => rest.chunks(2).map(|pair| as_side(&pair.join(" "), matching)).collect(),
        Form::Sides { .. } => rest.iter().map(|side| as_side(side, matching)).collect(),
    };
    let pin = row.pin()?;
    if pin.is_some() && sides.len() > 4 {
        return Err(row.line.error("expected a pinned tile to have a line of its own"));
    }
    let entry = |sides: &[String; 4]| Entry {
        name: labels.last().map(|name| as_name(name)),
        sides: sides.clone(),
        pin,
        line: Some(row.line.number),
    };
    Ok(sides.as_chunks().0.iter().map(entry).collect())
}
