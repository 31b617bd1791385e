//! Finds a name that is set off from its sides in another way than they are from each other.
//!
//! Left in the first field, it would become part of the top side, and match nothing.

use rustc_hash::FxHashSet;

use super::fields::Row;
use crate::text::Line;

pub(super) struct Labelled<'a> {
    pub line: Line<'a>,
    pub label: Option<&'a str>,
    /// The line's text after its label.
    pub rest: &'a str,
}

/// Splits the names off if most lines mark theirs.
pub(super) fn split_off_marked<'a>(lines: &[Line<'a>]) -> Vec<Labelled<'a>> {
    let marks: Vec<Option<(&str, &str)>> = lines.iter().map(|line| marked(line.text)).collect();
    let has_labels = 2 * marks.iter().flatten().count() > lines.len();
    let split = |(&line, mark): (&Line<'a>, Option<(&'a str, &'a str)>)| {
        let (label, rest) = mark.filter(|_| has_labels).unzip();
        Labelled { line, label, rest: rest.unwrap_or(line.text) }
    };
    lines.iter().zip(marks).map(split).collect()
}

/// The name and the sides of `Tile 1: 1, 2, 3, 4`, `A=1,2,3,4` or `A (1, 2, 3, 4)`.
fn marked(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let (label, rest) = text.split_at(text.find([':', '=', '(', '['])?);
    let sides = match rest.strip_prefix([':', '=']) {
        Some(sides) => {
            let is_a_half =
                sides.contains([':', '=']) || label.trim().contains(' ') && !sides.starts_with(' ');
            Some(sides).filter(|sides| !is_a_half && !sides.starts_with([',', ';', '|', '\t']))
        }
        None => Some(rest).filter(|rest| rest.ends_with([')', ']']) && rest.matches(['(', '[']).count() == 1),
    };
    (!label.is_empty() && !label.contains([',', ';', '|', '\t', '"']))
        .then_some((label.trim(), sides?.trim()))
}

/// Splits the names off if most rows are like `A 1,2,3,4`: four fields, the first with a word of its own.
pub(super) fn split_off_spaced(rows: &mut [Row<'_>]) {
    let name = |row: &Row<'_>| {
        let [first, others @ ..] = &row.fields[..] else { return None };
        let words = |field: &String| field.split_whitespace().count();
        let has_one_more = others.len() == 3 && others.iter().all(|other| words(other) + 1 == words(first));
        first
            .split_once(' ')
            .filter(|_| has_one_more)
            .map(|(name, top)| [name, top.trim()].map(str::to_owned))
    };
    let names: FxHashSet<String> = rows.iter().filter_map(name).map(|[name, _]| name).collect();
    if 2 * names.len() > rows.len() {
        for row in rows {
            if let Some(parts) = name(row) {
                row.fields.splice(..1, parts);
            }
        }
    }
}
