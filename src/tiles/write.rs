//! Tile files.

use std::fmt;

use serde_json::{Value, json};

use super::halves::Matching;
use super::puzzle::{Puzzle, Tile};

impl Puzzle {
    fn to_lines(&self) -> String {
        let turn = if self.allows_turning() { "yes" } else { "no" };
        let (size, matching, rim) = (self.size(), self.matching(), self.rim().unwrap_or("none"));
        let line = |tile: Tile| {
            let pin = self.pin(tile).map(|place| format!(" @ {place}")).unwrap_or_default();
            format!("{} {}{pin}\n", self.name(tile), self.sides(tile, 0).join(" "))
        };
        let tiles: String = self.tiles().map(line).collect();
        format!("size: {size}\nturn: {turn}\nmatch: {matching}\nrim: {rim}\n{tiles}")
    }

    /// Only the rules that differ from the classic ones have a field.
    fn to_json(&self) -> Value {
        let tile = |tile: Tile| {
            let at = self.pin(tile).map(|place| place.to_string());
            json!({"tile": self.name(tile), "sides": self.sides(tile, 0), "at": at})
        };
        let tiles: Vec<Value> = self.tiles().map(tile).collect();
        let mut object = json!({"rows": self.size().rows, "cols": self.size().columns, "tiles": tiles});
        if !self.allows_turning() {
            object["turn"] = false.into();
        }
        if self.matching() != Matching::Same {
            object["match"] = self.matching().to_string().into();
        }
        if let Some(rim) = self.rim() {
            object["rim"] = rim.into();
        }
        object
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = (!f.alternate()).then(|| self.to_lines());
        // Lines have no quoting, so a word with a separator or a comment mark in it needs JSON.
        match lines.filter(|lines| lines.parse().as_ref() == Ok(self)) {
            Some(lines) => f.write_str(&lines),
            None => writeln!(f, "{}", self.to_json()),
        }
    }
}
