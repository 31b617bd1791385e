//! Refusals and doubts as data, and the one place where they are put in the command line's words.

use std::fmt;

/// A reading option that settles a question about a file, and the values worth trying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    setting: &'static str,
    values: Vec<String>,
}

impl Remedy {
    pub(crate) fn new(setting: &'static str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { setting, values: values.into_iter().map(|value| value.to_string()).collect() }
    }

    /// The option's key, as a file's settings and `ReadOptions::with_setting` spell it: `jumps`,
    /// `symbols`, `size`, `order`, `turn`, `match` or `rim`.
    pub fn setting(&self) -> &str {
        self.setting
    }

    /// The choices, the likeliest first. There are none if the user must supply the value.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    fn as_flags(&self) -> String {
        let flag = |value: &String| match self.setting {
            "symbols" => format!("--symbols '{}'", super::printable(value).replace('\'', r"'\''")),
            "turn" => if value == "no" { "--no-turn" } else { "without --no-turn" }.to_owned(),
            setting => format!("--{setting} {value}"),
        };
        match (self.setting, &self.values[..]) {
            ("symbols", []) => "--symbols, as in --symbols '*O.'".to_owned(),
            ("order", []) => "--order, as in --order nswe".to_owned(),
            ("size", []) => "--size ROWSxCOLS".to_owned(),
            (_, values) => values.iter().map(flag).collect::<Vec<String>>().join(" or "),
        }
    }
}

/// An assumption made in reading a file, which could be to blame if its puzzle has no solution.
/// It prints with the flag that changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub(crate) statement: String,
    pub(crate) remedy: Option<Remedy>,
}

impl Assumption {
    pub(crate) fn new(statement: impl Into<String>, remedy: Remedy) -> Self {
        Self { statement: statement.into(), remedy: Some(remedy) }
    }

    /// What was assumed, in words that name no flag.
    pub fn statement(&self) -> &str {
        &self.statement
    }

    /// The option that changes it, if one does.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_ref()
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.statement)?;
        self.remedy.iter().try_for_each(|remedy| write!(f, " (try {})", remedy.as_flags()))
    }
}

/// Why a file, a name or an option was refused. It prints the line, the cause, and the flags that
/// settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    cause: String,
    remedies: Vec<Remedy>,
    pub(crate) is_past_limit: bool,
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), remedies: Vec::new(), is_past_limit: false }
    }

    /// For input that is well formed, but too large.
    pub(crate) fn past_limit(cause: impl Into<String>) -> Self {
        Self { is_past_limit: true, ..Self::new(cause) }
    }

    /// Blames a setting of the file, and its line.
    pub(crate) fn in_setting(self, key: &str, line: usize) -> Self {
        Self { line: Some(line), cause: format!("{key}: {}", self.cause), remedies: Vec::new(), ..self }
    }

    /// Blames a line, unless one is blamed already.
    pub(crate) fn at(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    pub(crate) fn or_set(mut self, key: &'static str, values: impl IntoIterator<Item: ToString>) -> Self {
        self.remedies.push(Remedy::new(key, values));
        self
    }

    /// The line of the file at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, in words that name neither the line nor a flag.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The reading options that settle it, any one of them. There are none if the input must be mended.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)?;
        for (at, remedy) in self.remedies.iter().enumerate() {
            let lead = match remedy.setting {
                _ if at > 0 => ", or with",
                "size" => "; give its size with",
                "order" => "; try",
                _ => "; settle it with",
            };
            write!(f, "{lead} {}", remedy.as_flags())?;
        }
        Ok(())
    }
}

impl std::error::Error for InputError {}
