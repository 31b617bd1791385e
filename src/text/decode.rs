//! Turns a file's bytes into text with plain line ends and spaces.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{InputError, MAX_FILE_BYTES};

pub(crate) fn decode(bytes: &[u8], inferred: &mut Vec<String>) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(InputError::new("the file is larger than the limit of 1 MiB"));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    if encoding == WINDOWS_1252 {
        inferred.push("Windows-1252 text".to_owned());
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text =
        text.ok_or_else(|| InputError::new(format!("the file is not valid {} text", encoding.name())))?;
    if text.contains('\0') {
        return Err(InputError::new("the file is not text; save a spreadsheet as CSV"));
    }
    // Old DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n");
    Ok(plain(&text))
}

/// The text without invisible characters, and with ASCII for its look-alikes.
pub(crate) fn plain(text: &str) -> String {
    let plain = text.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}')).map(|c| match c {
        '\r' => '\n',
        '\n' | '\t' => c,
        '\u{2212}' | '\u{2013}' => '-',
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => c,
    });
    plain.collect()
}

/// Without a byte-order mark, UTF-16 shows in the zero halves of its spaces and line ends.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.max(odd) > bytes.len() / 8 {
        if even > odd { UTF_16BE } else { UTF_16LE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
