//! The settings of tile games that start from the menu.

use serde::{Deserialize, Serialize};

use super::{Store, versioned};
use crate::game::TileDeal;
use crate::values::{MAX_PIECES, parse_digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub pieces: usize,
    pub digits: (u8, u8),
}

#[derive(Serialize, Deserialize)]
struct File {
    pieces: usize,
    digits: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { pieces: 15, digits: (0, 5) }
    }
}

impl Settings {
    pub fn deal(self) -> TileDeal {
        TileDeal { pieces: Some(self.pieces), digits: Some(self.digits), ..TileDeal::default() }
    }

    fn parse(text: &str) -> Result<Self, String> {
        let File { pieces, digits } = versioned::parse(text)?;
        if !(1..=MAX_PIECES).contains(&pieces) {
            return Err(format!("it is damaged (pieces must be from 1 to {MAX_PIECES})"));
        }
        Ok(Self {
            pieces,
            digits: parse_digits(&digits).map_err(|cause| format!("it is damaged (digits: {cause})"))?,
        })
    }
}

impl Store {
    pub fn settings(&self) -> Settings {
        self.read(&self.settings, Settings::parse).unwrap_or_default()
    }

    /// Says whether they will be there in the next run.
    pub fn keep_settings(&self, settings: Settings) -> bool {
        if self.settings.exists() && self.read(&self.settings, Settings::parse).is_none() {
            self.warn(&format!(
                "settings are not saved until {} is mended or removed.",
                self.settings.display()
            ));
            return false;
        }
        let (low, high) = settings.digits;
        self.write(
            &self.settings,
            &versioned::write(&File { pieces: settings.pieces, digits: format!("{low}-{high}") }),
        )
    }
}
