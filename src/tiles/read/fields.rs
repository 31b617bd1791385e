//! Splits the lines of a list into fields.

use super::Pin;
use super::label::{self, Labelled};
use crate::text::{Cells, InputError, Line};
use crate::tiles::Matching;

/// The fields of a line, without its pin.
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub fields: Vec<String>,
    /// What follows an `@`.
    pin: Option<String>,
}

impl Row<'_> {
    pub fn with_fields(&self, fields: Vec<String>) -> Self {
        Self { line: self.line, fields, pin: self.pin.clone() }
    }

    pub fn pin(&self) -> Result<Option<Pin>, InputError> {
        let parse =
            |place: &str| if place.is_empty() { Ok(Pin::AsListed) } else { place.parse().map(Pin::At) };
        self.pin.as_deref().map(parse).transpose().map_err(|error| error.at(self.line.number))
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }
}

/// Splits every line by the one separator that most lines use.
pub(super) fn split<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let users =
        |separator: u8| lines.iter().filter(|line| line.text.trim().as_bytes().contains(&separator)).count();
    let separator = [b'|', b'\t', b',', b';'].into_iter().max_by_key(|&separator| users(separator));
    let separator = separator.filter(|&separator| 2 * users(separator) >= lines.len());
    let labelled = label::split_off_marked(lines);
    let mut rows: Vec<Row<'a>> = Vec::new();
    if let Some(mut cells) = separator.map(Cells::new) {
        rows.extend(labelled.iter().map(|line| row(line, cells.split(unbracketed(line.rest)))));
        label::split_off_spaced(&mut rows);
        // Tabs that only indent or align leave a tile's words together, or leave empty cells.
        let is_aligned = |row: &Row<'_>| row.fields.iter().any(|field| field.split(' ').count() > 2);
        if separator == Some(b'\t')
            && 2 * rows.iter().filter(|row| is_aligned(row)).count() > rows.len()
            && rows.iter().all(|row| filled(row) < 4)
        {
            rows.clear();
        }
    }
    if rows.is_empty() {
        rows.extend(labelled.iter().map(|line| row(line, words(line.rest))));
    }
    // A Markdown table rules off its heading.
    rows.retain(|row| {
        !row.fields.iter().all(|field| {
            field.len() > 2 && field.chars().all(|c| matches!(c, '-' | '=' | ':')) || field.is_empty()
        }) || row.has_pin()
    });
    rows
}

fn filled(row: &Row<'_>) -> usize {
    row.fields.iter().filter(|field| !field.is_empty()).count()
}

pub(super) fn words(text: &str) -> Vec<String> {
    unbracketed(text).split_whitespace().map(|word| word.trim_matches('"').to_owned()).collect()
}

/// A line of a program's source, such as `(1, 2, 3, 4),`, without its brackets.
fn unbracketed(text: &str) -> &str {
    let inner = text
        .trim()
        .strip_prefix(['(', '[', '{'])
        .and_then(|rest| rest.trim_end_matches([',', ';']).strip_suffix([')', ']', '}']));
    inner.filter(|inner| !inner.contains([')', ']', '}'])).unwrap_or(text)
}

fn row<'a>(&Labelled { line, label, .. }: &Labelled<'a>, mut fields: Vec<String>) -> Row<'a> {
    fields.splice(..0, label.map(str::to_owned));
    // A comment may follow a tile.
    if let Some(at) = fields.iter().skip(4).position(|field| field == "#") {
        fields.truncate(at + 4);
    }
    let pin = fields.iter().rposition(|field| field.contains('@')).and_then(|at| {
        let (before, after) = fields[at].rsplit_once('@')?;
        let (before, place) =
            (before.trim().to_owned(), format!("{}{}", after.trim(), fields[at + 1..].concat()));
        // With words after it, or a word around it, an `@` is part of a side.
        let is_pin = fields[at + 1..].iter().filter(|field| !field.is_empty()).count() <= 1
            && (at > 0 || !before.is_empty());
        is_pin.then(|| {
            fields.truncate(at);
            fields.extend((!before.is_empty()).then_some(before));
            place
        })
    });
    while fields.last().is_some_and(String::is_empty) {
        fields.pop();
    }
    Row { line, fields, pin }
}

/// A side as one word, with `03` as `3`. Under opposite matching, `cat head` is `cat/head`.
pub(super) fn as_side(field: &str, matching: Matching) -> String {
    let joint = if matching == Matching::Opposite && !field.contains('/') { "/" } else { "_" };
    let words: Vec<&str> = field.split_whitespace().collect();
    let side = match words.split_last() {
        Some((half, picture)) if !picture.is_empty() => format!("{}{joint}{half}", picture.join("_")),
        _ => words.concat(),
    };
    let side = side.replace("_/", "/").replace("/_", "/");
    if let [b'0', b'0'..=b'9'] = side.as_bytes() {
        return side[1..].to_owned();
    }
    // A spreadsheet may save 3 as 3.0.
    side.strip_suffix(".0").filter(|number| number.parse::<i64>().is_ok()).map_or(side.clone(), str::to_owned)
}

pub(super) fn as_word(field: &str) -> String {
    field.split_whitespace().collect::<Vec<&str>>().join("_")
}

/// A name as one word, without the mark that follows a line number.
pub(super) fn as_name(field: &str) -> String {
    let name = as_word(field);
    Some(name.trim_end_matches([':', '.', ')'])).filter(|bare| !bare.is_empty()).unwrap_or(&name).to_owned()
}
