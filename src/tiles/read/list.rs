//! Reads tiles that are listed line by line.
//!
//! Most lines of a list have one form. Whatever else stands above them must be a title, a size or a
//! heading, and anything that resembles a tile is held to the form.

use std::collections::BTreeMap;

use super::fields::{self, Row};
use super::form::{Form, entries, form_of, packs_tiles, pair_up};
use super::heading::{Heading, expect_no_broken_heading, side_columns};
use super::preamble::{Header, has_long_word, title_note};
use super::vocabulary::Vocabulary;
use super::{Listing, ReadOptions, expect_within_limit};
use crate::text::{InputError, Line, quoted};
use crate::tiles::{Matching, Size};

/// More lines than this above the tiles are no title.
const MAX_PREAMBLE: usize = 32;

/// `first_setting` is the line below which nothing is a title.
pub(super) fn read(
    lines: &[Line<'_>],
    first_setting: Option<usize>,
    known: &ReadOptions,
    inferred: &mut Vec<String>,
) -> Result<Listing, InputError> {
    expect_within_limit(lines.len().saturating_sub(MAX_PREAMBLE))?;
    let mut rows = fields::split(lines);
    let matching = known.matching.unwrap_or(Matching::Same);
    if let Some((at, sides)) = find_heading(&rows) {
        return read_headed(&rows, at, sides, matching, inferred);
    }
    if first_setting.is_none() {
        expect_no_broken_heading(&rows)?;
    }
    let mut listing = Listing::default();
    rows.iter_mut().for_each(|row| row.fields.retain(|field| !field.is_empty()));
    let packs = packs_tiles(&rows, first_setting.is_some());
    // Ties go to the later lines, since a title comes first, but to the first line under a setting.
    let (above, below) =
        rows.split_at(rows.partition_point(|row| first_setting.is_none_or(|line| row.line.number < line)));
    let form =
        commonest(above.iter().chain(below.iter().rev()).filter_map(|row| form_of(row, matching, packs)));

    let is_title = |row: &Row<'_>| {
        let others = || {
            rows.iter().filter(|other| {
                other.line.number > row.line.number && form_of(other, matching, packs) == Some(form)
            })
        };
        let vocabulary = Vocabulary::new(others().flat_map(|other| &other.fields[form.labels()..]));
        let could_be_a_tile = form_of(row, matching, packs) == Some(form)
            && (vocabulary.has_words && !matches!(form, Form::Packed { .. }) || others().next().is_none());
        let is_surplus =
            || fills_a_board(others().count(), known) && !fills_a_board(others().count() + 1, known);
        first_setting.is_none_or(|setting| row.line.number < setting)
            && !vocabulary.resembles_a_tile(row)
            && !others().take(2).any(|other| {
                form.labels() > 0
                    && stem(&other.fields[0]) == stem(&row.fields[0])
                    && stem(&row.fields[0]) != row.fields[0]
            })
            && (!could_be_a_tile || first_setting.is_some() || is_surplus())
    };
    let body = skip_preamble(&rows, &mut listing, inferred, is_title)?;
    let has_words =
        body.iter().flat_map(|row| row.fields.iter().skip(form.labels())).any(|field| has_long_word(field));
    let skipped = &rows[..rows.len() - body.len()];
    let doubtful = skipped
        .iter()
        .find(|row| has_words && first_setting.is_none() && (3..=6).contains(&row.fields.len()));
    listing.doubtful_title = doubtful.map(|row| row.line.number);

    for row in body {
        if form_of(row, matching, packs) != Some(form) {
            return Err(row.line.error(format!(
                "expected {}, but found {}",
                form.describe(),
                quoted(row.line.text)
            )));
        }
        listing.entries.extend(entries(row, form, matching)?);
        expect_within_limit(listing.entries.len())?;
    }
    if let Form::Packed { tiles, .. } = form {
        inferred.push("a character for each side".to_owned());
        listing.shape = Size::new(body.len(), tiles).ok().filter(|_| tiles > 1 && body.len() > 1);
    }
    if first_setting.is_none() && known.order.is_none() {
        inferred.push("sides listed top, right, bottom, left".to_owned());
    }
    Ok(listing)
}

/// Reads the rows under the heading at `at`, whose `sides` are these columns.
fn read_headed(
    rows: &[Row<'_>],
    at: usize,
    sides: [usize; 4],
    matching: Matching,
    inferred: &mut Vec<String>,
) -> Result<Listing, InputError> {
    let mut listing = Listing::default();
    let below = &rows[at + 1..];
    let heading = Heading::new(&rows[at], sides, below, inferred)?;
    let vocabulary = Vocabulary::new(
        below.iter().flat_map(|row| sides.iter().filter_map(|&column| row.fields.get(column))),
    );
    if let Some(stray) =
        skip_preamble(&rows[..at], &mut listing, inferred, |row| !vocabulary.resembles_a_tile(row))?.first()
    {
        return Err(stray
            .line
            .error(format!("expected the headings above all tiles, but found {}", quoted(stray.line.text))));
    }
    let paired =
        |row: &Row<'_>| matching == Matching::Opposite && row.fields.len() >= rows[at].fields.len() + 4;
    let entry = |row: &Row<'_>| {
        if paired(row) { heading.entry(&pair_up(row), matching) } else { heading.entry(row, matching) }
    };
    listing.entries = below.iter().map(entry).collect::<Result<_, _>>()?;
    listing.is_oriented = true;
    Ok(listing)
}

/// A row of side names. Single letters might be a tile's sides instead, and are if other tiles use them.
fn find_heading(rows: &[Row<'_>]) -> Option<(usize, [usize; 4])> {
    rows.iter().enumerate().take(MAX_PREAMBLE).find_map(|(at, row)| {
        let sides = side_columns(row)?;
        let is_used = |&&column: &&usize| {
            rows[at + 1..]
                .iter()
                .flat_map(|other| other.fields.iter().rev().take(4))
                .any(|field| field.eq_ignore_ascii_case(&row.fields[column]))
        };
        let follows_tiles = at > 0 && rows[at - 1].fields.len() == row.fields.len();
        let has_a_name = row.fields.iter().filter(|field| field.len() == 1).count() > 4;
        let is_tile =
            (follows_tiles || has_a_name) && sides.iter().all(|&column| row.fields[column].len() == 1);
        (at + 1 < rows.len() && !is_tile && sides.iter().filter(is_used).count() <= 2).then_some((at, sides))
    })
}

/// Takes sizes and titles from the top, and returns the rest.
fn skip_preamble<'r, 'a>(
    rows: &'r [Row<'a>],
    listing: &mut Listing,
    inferred: &mut Vec<String>,
    is_title: impl Fn(&Row<'_>) -> bool,
) -> Result<&'r [Row<'a>], InputError> {
    let (mut skipped, mut title) = (0, None);
    for row in rows.iter().take(MAX_PREAMBLE) {
        if let Some(header) = Header::parse(row.line) {
            listing.header = Some(Header::and(listing.header, header)?);
        } else if has_long_word(row.line.text) && !row.has_pin() && is_title(row) {
            title = Some(row.line.number);
        } else {
            break;
        }
        skipped += 1;
    }
    inferred.extend(title.map(title_note));
    Ok(&rows[skipped..])
}

/// Ties go to the later form.
fn commonest(forms: impl Iterator<Item = Form>) -> Form {
    let mut votes: BTreeMap<Form, (usize, usize)> = BTreeMap::new();
    for (at, form) in forms.enumerate() {
        let vote = votes.entry(form).or_default();
        *vote = (vote.0 + 1, at);
    }
    votes.into_iter().max_by_key(|&(_, vote)| vote).map_or(Form::Sides { labels: 1 }, |(form, _)| form)
}

fn fills_a_board(tiles: usize, known: &ReadOptions) -> bool {
    tiles == known.size.map_or(tiles.isqrt().pow(2), Size::area)
}

/// A name without its number: `Tile` of `Tile12`.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| !c.is_alphabetic())
}
