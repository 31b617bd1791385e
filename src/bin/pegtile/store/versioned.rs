//! TOML files that start with the version of their format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Far more than the longest game, and little enough to read at once.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Deserialize)]
struct Head {
    version: u32,
}

pub fn read_text(path: &Path) -> io::Result<String> {
    if !std::fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut text = String::new();
    if File::open(path)?.take(MAX_BYTES + 1).read_to_string(&mut text)? as u64 > MAX_BYTES {
        return Err(io::Error::other("it is larger than 16 MiB"));
    }
    Ok(text)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let damaged = |error: toml::de::Error| {
        let line =
            error.span().map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1);
        let cause: String = error.message().chars().take(120).collect();
        format!("it is damaged{} ({cause})", line.map(|line| format!(" at line {line}")).unwrap_or_default())
    };
    match toml::from_str::<Head>(text).map_err(damaged)?.version {
        VERSION => toml::from_str(text).map_err(damaged),
        0 => Err("it is damaged (there is no version 0)".to_owned()),
        newer => Err(format!("it is from a newer pegtile (version {newer} of its format)")),
    }
}

pub fn write<T: Serialize>(contents: &T) -> String {
    let body = toml::to_string(contents).expect("stored types are tables of plain values");
    format!("version = {VERSION}\n{body}")
}
