//! Choices that go by a word.

use super::{InputError, unexpected};

/// The choice with this name, in any letter case.
pub(crate) fn choose<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    let names = || choices.iter().map(|&(name, _)| name).collect::<Vec<&str>>().join(", ");
    found.map(|&(_, choice)| choice).ok_or_else(|| unexpected(&format!("one of {}", names()), word))
}

/// Makes an enum print as these words, and parse from them.
macro_rules! named {
    ($type:ty { $($choice:ident: $word:literal),+ }) => {
        impl std::str::FromStr for $type {
            type Err = $crate::InputError;

            fn from_str(word: &str) -> Result<Self, $crate::InputError> {
                $crate::text::choose(word, &[$(($word, Self::$choice)),+])
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$choice => $word),+
                })
            }
        }
    };
}
pub(crate) use named;
