//! The menu of the line dialogue.

use std::io;

use pegtile::{InputError, pegs};

use super::console::{Console, Typed, paragraph};
use crate::game::{AnyGame, TileDeal, manual, plural};
use crate::store::{Settings, Unfinished, statistics_table};
use crate::values::{MAX_PIECES, fresh_seed, parse_digits, parse_pieces, parse_within};

pub fn menu(console: &mut Console) -> io::Result<()> {
    let mut settings = console.store.settings();
    while !console.has_ended() {
        let (low, high) = settings.digits;
        console.say(&format!(
            "\npegtile
  1  Pegs: The Great 13
  2  Tiles: {}, digits {low}-{high}
  3  Settings
  4  Rules
  5  Levels: tile puzzles that need no guessing
  6  Boards: more peg solitaire
  7  Continue an unfinished game
  8  Statistics
  X  Exit",
            plural(settings.pieces, "tile")
        ))?;
        let Some(choice) = ask(console, "Choose a number, or X: ", parse_choice)? else { continue };
        match choice {
            1 => start(AnyGame::of_board("great13"), console)?,
            2 => start(settings.deal().game(fresh_seed()).map(AnyGame::Tiles), console)?,
            3 => settings = change_settings(settings, console)?,
            4 => manual::all_rules()
                .iter()
                .try_for_each(|(heading, text)| console.say(&format!("\n{heading}\n{}", paragraph(text))))?,
            5 => choose_level(console)?,
            6 => choose_board(console)?,
            7 => choose_unfinished(console)?,
            8 => console.say(&statistics_table(&console.store).join("\n"))?,
            _ => return console.say("Exiting."),
        }
    }
    Ok(())
}

/// The item's number, or 0 for leaving.
fn parse_choice(text: &str) -> Result<usize, String> {
    const WORDS: [&str; 9] =
        ["exit", "pegs", "tiles", "settings", "rules", "levels", "boards", "continue", "statistics"];
    let word = text.to_lowercase();
    let named = WORDS
        .iter()
        .position(|item| *item == word)
        .or(matches!(word.as_str(), "x" | "q" | "quit").then_some(0));
    named.map_or_else(|| parse_within(text, 1..=8).map_err(|cause| format!("{cause}, or X")), Ok)
}

/// Asks until the answer is good. An empty line, or the end of input, gives none.
fn ask<T>(
    console: &mut Console,
    prompt: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> io::Result<Option<T>> {
    loop {
        let answer = match console.line(prompt)? {
            Typed::Text(text) if text.trim().is_empty() => return Ok(None),
            Typed::Text(text) => parse(text.trim()),
            Typed::TooLong => Err("the line is too long".to_owned()),
            Typed::End => return Ok(None),
        };
        match answer {
            Ok(answer) => return Ok(Some(answer)),
            Err(cause) => console.say(&format!("*** That won't do: {cause}."))?,
        }
    }
}

/// Lists the items, and asks for one by its number or its first word.
fn choose(console: &mut Console, items: &[String]) -> io::Result<Option<usize>> {
    (1..).zip(items).try_for_each(|(number, item)| console.say(&format!("{number:>3}  {item}")))?;
    let parse = |text: &str| {
        let named = items
            .iter()
            .position(|item| item.split(':').next().is_some_and(|name| name.eq_ignore_ascii_case(text)));
        named.map_or_else(|| parse_within(text, 1..=items.len()).map(|number| number - 1), Ok)
    };
    ask(console, "Choose a number, or Enter to go back: ", parse)
}

fn start(game: Result<AnyGame, InputError>, console: &mut Console) -> io::Result<()> {
    match game {
        Ok(game) => super::play(game, console.store.fresh(), console),
        Err(error) => console.say(&format!("*** {error}")),
    }
}

fn choose_level(console: &mut Console) -> io::Result<()> {
    let chosen = choose(console, &manual::LEVELS.map(|(level, skill)| format!("{level}: {skill}")))?;
    chosen.map_or(Ok(()), |at| {
        start(TileDeal::of_level(manual::LEVELS[at].0).game(fresh_seed()).map(AnyGame::Tiles), console)
    })
}

fn choose_board(console: &mut Console) -> io::Result<()> {
    let names: Vec<String> = pegs::Puzzle::built_in_names().map(str::to_owned).collect();
    choose(console, &names)?.map_or(Ok(()), |at| start(AnyGame::of_board(&names[at]), console))
}

fn choose_unfinished(console: &mut Console) -> io::Result<()> {
    let mut games: Vec<Unfinished> = console.store.unfinished().collect();
    if games.is_empty() {
        return console.say("There is no unfinished game.");
    }
    let Some(at) = choose(console, &games.iter().map(Unfinished::summary).collect::<Vec<String>>())? else {
        return Ok(());
    };
    let (game, progress) = console.store.resume(games.swap_remove(at));
    super::play(game, progress, console)
}

fn change_settings(old: Settings, console: &mut Console) -> io::Result<Settings> {
    let (low, high) = old.digits;
    let pieces = ask(
        console,
        &format!("Number of tiles, 1 to {MAX_PIECES} (Enter keeps {}): ", old.pieces),
        parse_pieces,
    )?;
    let digits =
        ask(console, &format!("Range of digits, within 0-9 (Enter keeps {low}-{high}): "), parse_digits)?;
    let new = Settings { pieces: pieces.unwrap_or(old.pieces), digits: digits.unwrap_or(old.digits) };
    if new != old {
        let is_kept = console.store.keep_settings(new);
        console.show_warnings();
        console.say(if is_kept { "Settings saved." } else { "These settings last until you exit." })?;
    }
    Ok(new)
}
