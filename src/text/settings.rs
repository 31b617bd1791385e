//! Parts a file's `key: value` lines from the rest.

use serde_json::Value;

use super::lines::lines;
use super::{InputError, Line, json, pattern, quoted, words};

#[derive(Default)]
pub(crate) struct File {
    /// Each value as the text of its line, labelled with its key.
    pub settings: Vec<Line>,
    /// What a spreadsheet's `sep=` line gives.
    pub separator: Option<u8>,
    pub lines: Vec<Line>,
}

impl File {
    /// The file's settings with these keys, and its other lines, which are its JSON's if it has any.
    pub fn new(
        text: &str,
        json: Option<(Value, usize)>,
        keys: &[&str],
        notes: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        let mut file = Self::default();
        for line in json.map_or_else(|| lines(text), |json| json::lines(&json, keys, notes))? {
            if let Some(stated) = pattern!(r#"(?i)^\s*"?sep=([!#-~]?)"#).captures(&line.text) {
                // A tab was trimmed away.
                file.separator = stated[1].bytes().next().or(Some(b'\t'));
            } else if let Some(new) = setting(&line, keys)? {
                match file.get(&new.label) {
                    None => file.settings.push(new),
                    Some(old) if old.text.eq_ignore_ascii_case(&new.text) => {}
                    Some(Line { label, number, .. }) => {
                        return Err(line.error(format!("'{label}' was already set on line {number}")));
                    }
                }
            } else {
                file.lines.push(line);
            }
        }
        Ok(file)
    }

    pub fn get(&self, key: &str) -> Option<&Line> {
        self.settings.iter().find(|line| line.label == key)
    }

    /// Changes `target` by the setting's value, if the file has one.
    pub fn apply<T>(
        &self,
        key: &str,
        target: T,
        change: impl Fn(T, &str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let Some(line) = self.get(key) else { return Ok(target) };
        change(target, &line.text).map_err(|error| error.in_setting(key, line.number))
    }
}

/// A misspelt key is an error, since skipping it as a title would change the puzzle in silence.
fn setting(line: &Line, keys: &[&str]) -> Result<Option<Line>, InputError> {
    let form = pattern!(r#"(?s)^[\s,;"]*([a-zA-Z]+)(?:["\s]*([:=])|[\s,;"]|$)[\s,;"]*(.*?)[\s,;"]*$"#);
    let Some(parts) = form.captures(&line.text) else { return Ok(None) };
    let (word, is_marked, mut value) = (parts[1].to_ascii_lowercase(), parts.get(2).is_some(), &parts[3]);
    let holes = pattern!(r"^[\[(]?((?:[\s,]*[a-zA-Z]?\d*\b)*)[\])]?$").captures(value);
    let could_be_setting = match (word.as_str(), holes) {
        ("finish" | "goal", Some(holes)) => {
            value = holes.get(1).map_or("", |list| list.as_str());
            true
        }
        // A goal in words is a title, and a size that is no ROWSxCOLS is a header.
        ("goal", _) => false,
        ("size", _) if !value.contains(|c: char| c.is_alphabetic() || c == '×') => false,
        // Four more words make a tile, whatever its name.
        _ => words(value).count() == 1 || is_marked && words(value).count() < 4,
    };
    if could_be_setting && keys.contains(&word.as_str()) {
        return Ok(Some(Line { label: word, ..Line::new(line.number, value) }));
    }
    let could_be_a_slip = could_be_setting && is_marked && (3..=12).contains(&word.len());
    let is_meant = |key: &&&str| strsim::osa_distance(key, &word) == 1 || word.starts_with(**key);
    let Some(key) = keys.iter().filter(|_| could_be_a_slip).find(is_meant) else { return Ok(None) };
    Err(line.error(format!("unknown setting {}; did you mean '{key}'?", quoted(&word))))
}
