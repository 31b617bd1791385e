//! Recipes as the fragment of a link, such as `tiles?seed=7&pieces=15`. Links are promised like flags.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::Value;

use super::{Recipe, RecipeError};
use crate::play::state::Kind;
use crate::{MAX_FILE_BYTES, printable};

const BEST_COMPRESSION: u8 = 9;

impl Recipe {
    /// The settings that are given, by name, in the order of the alphabet.
    pub fn settings(&self) -> Vec<(String, String)> {
        let Ok(Value::Object(fields)) = serde_json::to_value(self) else { return Vec::new() };
        let given = fields.into_iter().filter(|(name, _)| name != "game");
        given.filter_map(|(name, value)| Some((name, value.as_str()?.to_owned()))).collect()
    }

    pub fn kind(&self) -> Kind {
        if matches!(self, Self::Pegs(_)) { Kind::Pegs } else { Kind::Tiles }
    }

    /// The fragment, without its `#`.
    pub fn to_link(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in self.settings() {
            query.append_pair(&name, &if name == "puzzle" { pack(&value) } else { value });
        }
        match query.finish() {
            query if query.is_empty() => self.kind().word().to_owned(),
            query => format!("{}?{query}", self.kind().word()),
        }
    }

    /// The fragment that opens the puzzle in the workshop.
    pub fn to_workshop_link(&self) -> String {
        format!("workshop?game={}", self.to_link().replacen('?', "&", 1))
    }

    /// Reads a fragment, with or without its `#`. A bare `daily` means `today`.
    pub fn from_link(fragment: &str, today: crate::play::Day) -> Result<Self, RecipeError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (game, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        if !Kind::ALL.iter().any(|kind| kind.word() == game) {
            return Err(RecipeError::plain("it names neither pegs nor tiles"));
        }
        let mut fields = FxHashMap::from_iter([("game".to_owned(), game.to_owned())]);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let value = match &*name {
                "puzzle" => unpack(&value).map_err(RecipeError::of("puzzle"))?,
                "daily" if value.is_empty() => today.to_string(),
                _ => value.into_owned(),
            };
            if fields.insert(name.to_string(), value).is_some() {
                return Err(RecipeError::plain(format!("{} is given twice", crate::text::quoted(&name))));
            }
        }
        // With JSON's error type, the page's module needs no second copy of a recipe's reader.
        Self::deserialize(MapDeserializer::new(fields.into_iter())).map_err(|error: serde_json::Error| {
            RecipeError::plain(printable(&error.to_string()).chars().take(240).collect::<String>())
        })
    }
}

/// Text in a compact form that is safe in a link. zlib's checksum shows up a link that was cut short.
pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION))
}

pub fn unpack(packed: &str) -> Result<String, &'static str> {
    const DAMAGED: &str = "it is damaged, or was cut short";
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_FILE_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| DAMAGED),
        Err(error) if error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
            Err("it is larger than any puzzle")
        }
        Err(_) => Err(DAMAGED),
    }
}
