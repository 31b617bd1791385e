//! Starts a game in the front end that suits the terminal.

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;

use clap::ColorChoice;
use pegtile::tiles::Puzzle;

use super::input::{file_title, is_standard_input};
use super::{peg_source, tile_source};
use crate::cli::{FrontEnd, PegPlay, TilePlay};
use crate::dialogue::{self, Console};
use crate::failure::{Failure, Status, note};
use crate::game::{AnyGame, Game, Origin, Sequel, Tiles};
use crate::screen;
use crate::store::{Progress, Store};
use crate::values::fresh_seed;

#[derive(Clone, Copy)]
pub struct Setup {
    color: ColorChoice,
    front_end: FrontEnd,
}

impl Setup {
    pub fn new(color: ColorChoice, front_end: FrontEnd) -> Self {
        Self { color, front_end }
    }

    pub fn and(self, more: FrontEnd) -> Self {
        let front_end = FrontEnd {
            plain: self.front_end.plain || more.plain,
            no_mouse: self.front_end.no_mouse || more.no_mouse,
        };
        Self { front_end, ..self }
    }

    fn has_color(self) -> bool {
        match self.color {
            ColorChoice::Auto => anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never,
            choice => choice == ColorChoice::Always,
        }
    }

    /// Plays a game, or opens the menu.
    fn start(self, game: Option<(AnyGame, Progress)>, store: &Store) -> Result<Status, Failure> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        if !self.front_end.plain && stdin().is_terminal() && stdout().is_terminal() && !is_dumb {
            screen::run(
                game,
                store,
                screen::Options { color: self.has_color(), mouse: !self.front_end.no_mouse },
            )?;
        } else {
            let console = &mut Console::new(self.has_color(), store);
            match game {
                Some((game, progress)) => dialogue::play(game, progress, console)?,
                None => dialogue::menu(console)?,
            }
        }
        Ok(Status::Done)
    }

    fn start_new(self, game: AnyGame) -> Result<Status, Failure> {
        let store = open_store();
        self.start(Some((game, store.fresh())), &store)
    }
}

fn open_store() -> Store {
    Store::open(stdin().is_terminal())
}

fn expect_a_file(file: Option<&Path>) -> Result<(), Failure> {
    if file.is_some_and(is_standard_input) {
        return Err(Failure::BadInput(
            "a game reads its moves from standard input, so its puzzle must be in a file".to_owned(),
        ));
    }
    Ok(())
}

pub fn menu(setup: Setup) -> Result<Status, Failure> {
    setup.start(None, &open_store())
}

pub fn resume(setup: Setup) -> Result<Status, Failure> {
    let store = open_store();
    let Some(latest) = store.unfinished().next() else {
        store.take_warnings().iter().for_each(|warning| note(warning));
        return Err(Failure::BadInput("there is no unfinished game to resume".to_owned()));
    };
    setup.start(Some(store.resume(latest)), &store)
}

pub fn pegs(flags: &PegPlay, setup: Setup) -> Result<Status, Failure> {
    expect_a_file(flags.board.file.as_deref())?;
    let (loaded, origin) = peg_source::resolve(&flags.board)?;
    let game = Game::new(loaded.puzzle.start(), origin);
    if flags.strict {
        dialogue::play_strict(game, &mut Console::new(false, &Store::open(false)))?;
        return Ok(Status::Done);
    }
    setup.and(flags.front_end).start_new(AnyGame::Pegs(game))
}

pub fn tiles(flags: &TilePlay, setup: Setup) -> Result<Status, Failure> {
    let source = &flags.source;
    expect_a_file(source.file.as_deref())?;
    let game = match &source.file {
        Some(file) => {
            let origin =
                Origin { title: format!("Tiles, {}", file_title(file)), seed: None, sequel: Sequel::Same };
            let puzzle = playable(&tile_source::load(file, &source.rules)?.puzzle)
                .map_err(|error| Failure::of(&file.to_string_lossy(), error))?;
            Game::new(Tiles::new(&puzzle), origin)
        }
        None => tile_source::deal(source).game(source.seed.unwrap_or_else(fresh_seed))?,
    };
    setup.and(flags.front_end).start_new(AnyGame::Tiles(game))
}

/// Says which letters and digits stand for the file's own names and values.
fn playable(puzzle: &Puzzle) -> Result<Puzzle, pegtile::InputError> {
    let shown = puzzle.to_playable()?;
    let words = |puzzle: &Puzzle| -> Vec<String> {
        let sides = puzzle.tiles().flat_map(|tile| puzzle.sides(tile, 0));
        sides.chain(puzzle.tiles().map(|tile| puzzle.name(tile))).map(str::to_owned).collect()
    };
    let mut key: Vec<String> = Vec::new();
    for (own, shown) in
        words(puzzle).into_iter().zip(words(&shown)).filter(|(own, shown)| !own.eq_ignore_ascii_case(shown))
    {
        let entry = format!("{own} as {shown}");
        key.extend((!key.contains(&entry)).then_some(entry));
    }
    if !key.is_empty() {
        note(&format!("note: showing {}.", key.join(", ")));
    }
    Ok(shown)
}
