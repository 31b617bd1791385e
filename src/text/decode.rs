//! Turns a file's bytes into text with plain line ends and spaces.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{InputError, MAX_FILE_BYTES};

pub(crate) fn decode(bytes: &[u8], inferred: &mut Vec<String>) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(InputError::past_limit("the file is larger than the limit of 1 MiB"));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrules the guess.
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        let cause = "the file is not text, or is UTF-16 with no byte-order mark";
        return Err(InputError::new(format!("{cause}; save text as UTF-8, and save a spreadsheet as CSV")));
    } else if is_damaged {
        return Err(InputError::new(format!("the file is not valid {} text", encoding.name())));
    }
    inferred.extend((!encoding.name().starts_with("UTF")).then(|| format!("{} text", encoding.name())));
    // Old DOS programs end a file with Ctrl-Z.
    Ok(plain(&text.trim_end_matches('\u{1a}').replace("\r\n", "\n")))
}

/// The text without invisible characters, and with ASCII for its look-alikes.
pub(crate) fn plain(text: &str) -> String {
    let plain = text.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}')).map(|c| match c {
        '\r' => '\n',
        '\n' | '\t' => c,
        '\u{2212}' | '\u{2013}' => '-',
        '│' | '║' => '|',
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => c,
    });
    plain.collect()
}
