//! Splits the lines of CSV and TSV files.

/// The cells of a line that a spreadsheet saved, unquoted and trimmed.
pub(crate) struct Cells {
    parser: csv_core::Reader,
}

impl Cells {
    pub fn new(separator: u8) -> Self {
        Self { parser: csv_core::ReaderBuilder::new().delimiter(separator).build() }
    }

    pub fn split(&mut self, line: &str) -> Vec<String> {
        self.parser.reset();
        let (mut rest, mut cells) = (line.as_bytes(), Vec::new());
        let (mut buffer, mut filled) = (vec![0; line.len() + 1], 0);
        loop {
            let (result, read, written) = self.parser.read_field(rest, &mut buffer[filled..]);
            rest = &rest[read..];
            filled += written;
            match result {
                csv_core::ReadFieldResult::InputEmpty => {}
                csv_core::ReadFieldResult::Field { .. } => {
                    let cell = String::from_utf8_lossy(&buffer[..std::mem::take(&mut filled)]);
                    cells.push(cell.trim().trim_matches('"').to_owned());
                }
                _ => return cells,
            }
        }
    }
}
