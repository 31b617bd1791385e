//! What the two file readers share: the way from bytes to bare lines, and errors and notes.

mod decode;
mod error;
mod header;
pub(crate) mod json;
mod lines;
mod names;
mod settings;
mod stored;
mod wrapping;

pub(crate) use decode::{decode, plain};
pub use error::{Assumption, InputError, Remedy};
pub(crate) use header::Header;
pub(crate) use lines::{Line, QUOTES, is_rule, is_run, note_prose, table, words};
pub(crate) use names::{choose, named};
pub(crate) use settings::File;
pub(crate) use stored::{from_json, take_setting, unexpected};
pub(crate) use wrapping::{CLOSERS, OPENERS, unfence, unwrap};

/// A regular expression that is compiled once. A search takes time in step with the text.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new($source).expect("a valid pattern"))
    }};
}
pub(crate) use pattern;

/// The size of the largest puzzle file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A puzzle read from a file, with whatever had to be inferred to read it.
#[derive(Clone, Debug)]
pub struct Reading<Puzzle> {
    puzzle: Puzzle,
    inferred: Vec<String>,
    assumptions: Vec<Assumption>,
    doubts: Vec<String>,
}

impl<Puzzle> Reading<Puzzle> {
    pub(crate) fn new(puzzle: Puzzle, inferred: Vec<String>, assumptions: Vec<Assumption>) -> Self {
        let doubts = assumptions.iter().map(Assumption::to_string).collect();
        Self { puzzle, inferred, assumptions, doubts }
    }

    /// What was inferred or skipped, a phrase each, naming no flag. Empty for a file that says
    /// everything itself.
    pub fn inferred(&self) -> &[String] {
        &self.inferred
    }

    /// The assumptions that could be to blame if the puzzle has no solution, a phrase each.
    pub fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// The [`doubts`](Self::doubts) as data.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    /// The puzzle.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}

/// The text with every control code spelled out, so that it is safe to print on a terminal.
///
/// ```
/// assert_eq!(pegtile::printable("red\u{1b}[31m"), "red\\u{1b}[31m");
/// ```
pub fn printable(text: &str) -> String {
    let reorders_text =
        |c: char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders_text(c) { safe.extend(c.escape_unicode()) } else { safe.push(c) }
    }
    safe
}

/// The start of some input, fit to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let text = text.trim();
    let start: String = text.chars().take(SHOWN).collect();
    let rest = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{rest}'", printable(&start.replace('\t', " ")))
}

/// A word with spaces around it, to fill this many columns.
pub fn centred(word: &str, width: usize) -> String {
    let spare = width.saturating_sub(unicode_width::UnicodeWidthStr::width(word));
    format!("{}{word}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

/// `1 jump`, `2 jumps`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
