//! Reads drawn tiles: a line of tops, a line of lefts and rights, and a line of bottoms.

use super::preamble::{Header, has_long_word, title_note};
use super::{Entry, Listing, Pin, expect_within_limit};
use crate::text::{InputError, Line, quoted};
use crate::tiles::{Place, Size};

/// The lines above a drawing that may be a title and a size.
const MAX_PREAMBLE: usize = 8;

/// A line of drawn tiles, without its frame.
struct Strip<'a> {
    line: Line<'a>,
    words: Vec<&'a str>,
}

/// `None` if the lines are no drawing.
pub(super) fn read(lines: &[Line<'_>], inferred: &mut Vec<String>) -> Result<Option<Listing>, InputError> {
    let listing =
        match lines.iter().position(|line| is_rule(line.text)).filter(|&top| is_our_frame(lines, top)) {
            Some(top) => Some(read_framed(lines, top)?),
            None => read_bare(lines, inferred)?,
        };
    inferred.extend(listing.is_some().then(|| "drawn tiles".to_owned()));
    Ok(listing)
}

fn is_wall(c: char) -> bool {
    matches!(c, '|' | '│' | '║')
}

fn is_rule(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.len() > 2
        && first.chars().all(|c| matches!(c, '+' | '-' | '=' | '\u{2500}'..='\u{257f}') && !is_wall(c))
}

/// Our frame has a row number before the wall of its second line.
fn is_our_frame(lines: &[Line<'_>], top: usize) -> bool {
    lines
        .get(top + 2)
        .and_then(|line| line.text.split_once('|'))
        .is_some_and(|(label, _)| label.trim() == "1")
}

fn strip<'a>(line: Line<'a>, text: &'a str) -> Strip<'a> {
    Strip {
        line,
        words: text
            .split(|c: char| c.is_whitespace() || is_wall(c))
            .filter(|word| !word.is_empty())
            .collect(),
    }
}

/// The tiles of three lines, if they are drawn tiles.
fn tiles([top, middle, bottom]: &[Strip<'_>; 3]) -> Option<Vec<Entry>> {
    let count = top.words.len();
    if count == 0 || bottom.words.len() != count {
        return None;
    }
    let is_whole = |words: usize| words == 2 * count || words == 3 * count;
    let is_packed = !is_whole(middle.words.len())
        || middle.words.iter().all(|word| word.chars().count() > 1)
            && bottom.words.iter().all(|word| word.chars().count() == 1);
    let across: Vec<String> = if is_packed {
        top.words
            .iter()
            .chain(&bottom.words)
            .all(|word| word.chars().count() == 1)
            .then(|| middle.words.concat().chars().map(String::from).collect())?
    } else {
        middle.words.iter().map(|&word| word.to_owned()).collect()
    };
    let tile = |(at, across): (usize, &[String])| Entry {
        name: (across.len() == 3).then(|| across[1].clone()),
        sides: [
            top.words[at].to_owned(),
            across[across.len() - 1].clone(),
            bottom.words[at].to_owned(),
            across[0].clone(),
        ],
        pin: None,
        line: Some(middle.line.number),
    };
    is_whole(across.len()).then(|| across.chunks(across.len() / count).enumerate().map(tile).collect())
}

/// The tiles of each three lines.
fn rows_of_tiles(strips: &[Strip<'_>]) -> Result<Vec<Vec<Entry>>, InputError> {
    let (triples, rest) = strips.as_chunks::<3>();
    let error = |strip: &Strip<'_>| {
        let expected =
            "three lines for a row of drawn tiles: the tops, the lefts and rights, and the bottoms";
        strip.line.error(format!("expected {expected}, from {} on", quoted(strip.line.text)))
    };
    let rows = triples
        .iter()
        .map(|triple| tiles(triple).ok_or_else(|| error(&triple[0])))
        .collect::<Result<Vec<_>, _>>()?;
    expect_within_limit(rows.iter().map(Vec::len).sum())?;
    rest.first().map_or(Ok(rows), |strip| Err(error(strip)))
}

fn read_bare(lines: &[Line<'_>], inferred: &mut Vec<String>) -> Result<Option<Listing>, InputError> {
    let strips: Vec<Strip<'_>> =
        lines.iter().filter(|line| !is_rule(line.text)).map(|&line| strip(line, line.text)).collect();
    // A list has lines of one length, so two rows in this rhythm, or one and no more, are a drawing.
    let starts_drawing = |&at: &usize| {
        let triples = strips[at..].as_chunks::<3>().0;
        let drawn = triples.iter().filter(|triple| is_drawn(triple)).count();
        triples.first().is_some_and(is_drawn)
            && 2 * drawn > triples.len()
            && (triples.len() > 1 || strips.len() == at + 3)
    };
    let Some(first) = (0..strips.len().min(MAX_PREAMBLE)).find(starts_drawing) else { return Ok(None) };
    let (mut header, mut title) = (None, None);
    for Strip { line, .. } in &strips[..first] {
        match Header::parse(*line) {
            Some(more) => header = Some(Header::and(header, more)?),
            None if has_long_word(line.text) => title = Some(line.number),
            None => {
                return Err(line.error(format!(
                    "expected a title, a size or drawn tiles, but found {}",
                    quoted(line.text)
                )));
            }
        }
    }
    inferred.extend(title.map(title_note));
    let rows = rows_of_tiles(&strips[first..])?;
    let shape = Size::new(rows.len(), rows[0].len()).ok().filter(|shape| {
        rows.iter().all(|row| row.len() == shape.columns) && shape.rows.min(shape.columns) > 1
    });
    Ok(Some(Listing {
        entries: rows.into_iter().flatten().collect(),
        header,
        shape,
        is_oriented: true,
        doubtful_title: None,
    }))
}

/// Whether three lines are drawn tiles, and not three lines of a list. Tiles drawn apart, as in
/// ` 3 `, `1A9`, ` 4 `, have as many words on each line, but longer ones in the middle.
fn is_drawn(triple: &[Strip<'_>; 3]) -> bool {
    let is_single = |strip: &Strip<'_>| strip.words.iter().all(|word| word.chars().count() == 1);
    let has_pin = triple.iter().any(|strip| strip.line.text.contains('@'));
    !has_pin
        && tiles(triple).is_some()
        && (triple[0].words.len() != triple[1].words.len() || is_single(&triple[0]) && !is_single(&triple[1]))
}

/// Our own drawing: a framed board, and perhaps the tiles not yet placed beside or below it.
fn read_framed(lines: &[Line<'_>], top: usize) -> Result<Listing, InputError> {
    let rule = lines[top].text.split_whitespace().next().unwrap_or_default();
    let headings = top
        .checked_sub(1)
        .map_or(0, |above| lines[above].text.split_whitespace().take_while(|word| word.len() <= 2).count());
    // Tiles with longer words have a wall each. One such column is told from several by its heading.
    let walls = rule.matches('+').count().saturating_sub(1);
    let is_classic = walls == 1 && (headings != 1 || rule.len() == "+---+".len());
    let columns = if is_classic { rule.len().saturating_sub(2) / 3 } else { walls };
    let (mut board, mut tray) = (Vec::new(), Vec::new());
    for &line in &lines[top..] {
        let outside = match line.text.split_once('|').and_then(|(_, rest)| rest.rsplit_once('|')) {
            Some((inside, outside)) => {
                board.push((strip(line, inside), inside));
                outside
            }
            None => line.text.trim_start().strip_prefix(rule).unwrap_or(line.text),
        };
        // The middle of a tile is one letter between digits, so words belong to the dialogue.
        tray.extend((!outside.trim().is_empty() && !has_long_word(outside)).then(|| strip(line, outside)));
    }
    let shape = Size::new(board.len() / 3, columns).map_err(|error| error.at(lines[top].number))?;
    let mut pins = Vec::new();
    for (row, (strip, text)) in board.iter_mut().step_by(3).enumerate().filter(|_| is_classic) {
        let marks = text.chars().step_by(3).enumerate().filter(|&(_, corner)| corner == '*');
        let places: Vec<Place> = marks.map(|(column, _)| Place::new(row, column)).collect();
        let mut places = places.into_iter();
        for word in &mut strip.words {
            let bare = word.strip_prefix('*').filter(|bare| !bare.is_empty());
            pins.push(bare.and_then(|_| places.next()).map(Pin::At));
            *word = bare.unwrap_or(word);
        }
    }
    let board: Vec<Strip<'_>> =
        board.into_iter().map(|(strip, _)| strip).filter(|strip| !strip.words.is_empty()).collect();
    let mut entries: Vec<Entry> = rows_of_tiles(&board)?.into_iter().flatten().collect();
    entries.iter_mut().zip(pins).for_each(|(entry, pin)| entry.pin = pin);
    entries.extend(rows_of_tiles(&tray)?.into_iter().flatten());
    Ok(Listing { entries, header: None, shape: Some(shape), is_oriented: true, doubtful_title: None })
}
