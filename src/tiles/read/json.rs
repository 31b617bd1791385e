//! Reads back the JSON of `tiles new` and `tiles solve`.

use serde::Deserialize;

use super::{Entry, Listing, Pin, ReadOptions, fields};
use crate::text::{InputError, from_json, plain};
use crate::tiles::{Matching, Size};

#[derive(Deserialize)]
struct File {
    rows: Option<usize>,
    cols: Option<usize>,
    turn: Option<bool>,
    #[serde(rename = "match")]
    matching: Option<String>,
    rim: Option<String>,
    tiles: Option<Vec<JsonTile>>,
    layout: Option<Vec<Vec<Option<JsonTile>>>>,
}

#[derive(Deserialize)]
struct JsonTile {
    tile: Option<String>,
    sides: [Word; 4],
    at: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Word {
    Text(String),
    Number(i64),
}

pub(super) fn read(text: &str) -> Result<(Listing, ReadOptions), InputError> {
    let file: File = from_json(text)?;
    let (size, tiles) = match (file.tiles, file.layout) {
        (Some(tiles), _) => (file.rows.zip(file.cols), tiles),
        (None, Some(rows)) => (
            Some((rows.len(), rows.first().map_or(0, Vec::len))),
            rows.into_iter().flatten().flatten().collect(),
        ),
        (None, None) => return Err(InputError::new("expected a field 'tiles' or 'layout' in the JSON")),
    };
    let stated = ReadOptions {
        size: size.map(|(rows, columns)| Size::new(rows, columns)).transpose()?,
        order: None,
        turning: file.turn,
        rim: file.rim.as_deref().map(plain),
        matching: file.matching.as_deref().map(str::parse).transpose()?,
    };
    let entry = |tile: JsonTile| {
        let sides = tile.sides.map(|side| match side {
            Word::Text(text) if !text.contains(char::is_whitespace) => plain(&text),
            Word::Text(text) => fields::as_side(&plain(&text), stated.matching.unwrap_or(Matching::Same)),
            Word::Number(number) => number.to_string(),
        });
        if sides.iter().any(String::is_empty) {
            return Err(InputError::new("expected four sides for each tile in the JSON, but one is empty"));
        }
        let name = tile.tile.map(|name| fields::as_word(&plain(&name))).filter(|name| !name.is_empty());
        Ok(Entry {
            name,
            sides,
            pin: tile.at.map(|place| place.parse().map(Pin::At)).transpose()?,
            line: None,
        })
    };
    let entries = tiles.into_iter().map(entry).collect::<Result<_, InputError>>()?;
    Ok((Listing { entries, is_oriented: true, ..Listing::default() }, stated))
}
