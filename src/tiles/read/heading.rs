//! Column headings, which say where each side stands.

use super::fields::{Row, as_name, as_side};
use super::{Entry, Pin};
use crate::text::{InputError, quoted};
use crate::tiles::Matching;

const SIDE_NAMES: [&[&str]; 4] = [
    &["top", "north", "up", "upper", "above", "n", "t", "u"],
    &["right", "east", "e", "r"],
    &["bottom", "south", "down", "lower", "below", "s", "b", "d"],
    &["left", "west", "w", "l"],
];
const NAME_HEADINGS: [&str; 9] = ["name", "tile", "piece", "id", "card", "label", "letter", "no", "number"];
const PIN_HEADINGS: [&str; 5] = ["at", "pin", "pinned", "place", "position"];
const COUNT_HEADINGS: [&str; 5] = ["count", "copies", "quantity", "qty", "amount"];

pub(super) struct Heading {
    /// The columns of the top, right, bottom and left.
    sides: [usize; 4],
    name: Option<usize>,
    pin: Option<usize>,
    columns: usize,
}

/// The words of a heading such as `Top side` or `edge_north`.
fn words(field: &str) -> Vec<String> {
    let is_filler =
        |word: &String| matches!(word.as_str(), "" | "side" | "edge" | "color" | "colour" | "value");
    field
        .split(|c: char| !c.is_alphanumeric())
        .map(str::to_lowercase)
        .filter(|word| !is_filler(word))
        .collect()
}

fn column(headings: &[Vec<String>], names: &[&str]) -> Option<usize> {
    headings.iter().position(|words| matches!(&words[..], [word] if names.contains(&word.as_str())))
}

/// The columns that name the four sides.
pub(super) fn side_columns(row: &Row<'_>) -> Option<[usize; 4]> {
    let headings: Vec<Vec<String>> = row.fields.iter().map(|field| words(field)).collect();
    let [top, right, bottom, left] = SIDE_NAMES.map(|names| column(&headings, names));
    Some([top?, right?, bottom?, left?])
}

/// Refuses a top row that names three sides or four, in words that no other uses, but heads no tiles.
pub(super) fn expect_no_broken_heading(rows: &[Row<'_>]) -> Result<(), InputError> {
    let is_broken = |row: &&Row<'_>| {
        let is_unused =
            |field: &&String| rows.iter().filter(|other| other.fields.contains(field)).count() == 1;
        let long = row.fields.iter().take(8).filter(|field| field.len() > 1).filter(is_unused);
        let headings: Vec<Vec<String>> = long.map(|field| words(field)).collect();
        SIDE_NAMES.iter().filter_map(|names| column(&headings, names)).count() >= 3
    };
    rows.iter().take(2).find(is_broken).map_or(Ok(()), |row| {
        Err(row.line.error(format!(
            "expected a heading for each of the four sides and tiles under them, but found {}",
            quoted(row.line.text)
        )))
    })
}

impl Heading {
    pub fn new(
        row: &Row<'_>,
        sides: [usize; 4],
        below: &[Row<'_>],
        inferred: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        let headings: Vec<Vec<String>> = row.fields.iter().map(|field| words(field)).collect();
        if let Some(count) = column(&headings, &COUNT_HEADINGS) {
            let heading = quoted(&row.fields[count]);
            return Err(row
                .line
                .error(format!("the column {heading} can't be used; list each twin on a line of its own")));
        }
        // A list may have names although its heading has no word for them.
        let shift = usize::from(headings.len() == 4 && below.iter().all(|row| row.fields.len() == 5));
        let sides = sides.map(|column| column + shift);
        let pin = column(&headings, &PIN_HEADINGS);
        let is_spare = |&column: &usize| !sides.contains(&column) && Some(column) != pin;
        let is_filled = |column: usize| {
            below.iter().all(|row| row.fields.get(column).is_some_and(|field| !field.is_empty()))
        };
        let leading =
            (0..sides.into_iter().min().unwrap_or(0)).filter(is_spare).find(|&column| is_filled(column));
        let name = NAME_HEADINGS.iter().find_map(|name| column(&headings, &[name])).or(leading);
        let ignored = (0..headings.len())
            .filter(is_spare)
            .filter(|&column| Some(column) != name && !row.fields[column].is_empty());
        inferred.push("the side order from the headings".to_owned());
        inferred.extend(
            ignored.take(4).map(|column| format!("the column {} is not needed", quoted(&row.fields[column]))),
        );
        Ok(Self { sides, name, pin, columns: headings.len() + shift })
    }

    pub fn entry(&self, row: &Row<'_>, matching: Matching) -> Result<Entry, InputError> {
        let cell =
            |column: usize| row.fields.get(column).map(String::as_str).filter(|field| !field.is_empty());
        let sides = self.sides.map(|column| cell(column).map(|side| as_side(side, matching)));
        let ([Some(top), Some(right), Some(bottom), Some(left)], true) =
            (sides, row.fields.len() <= self.columns)
        else {
            return Err(row.line.error(format!(
                "expected one side under each of the four headings, but found {}",
                quoted(row.line.text)
            )));
        };
        let pinned = self
            .pin
            .and_then(cell)
            .map(|place| place.parse().map(Pin::At).map_err(|error| error.at(row.line.number)))
            .transpose()?;
        let name = self.name.and_then(cell).map(as_name);
        Ok(Entry {
            name,
            sides: [top, right, bottom, left],
            pin: pinned.or(row.pin()?),
            line: Some(row.line.number),
        })
    }
}
