//! The line front end: prompts in, text out.

mod console;
mod menu;
mod pegs;
mod tile_drawing;
mod tiles;

use std::io;

use pegtile::Search;

use crate::game::{AnyGame, Command, Game, Pegs, Reply, State};
use crate::resources::think;
use crate::store::{Progress, Session};
pub use console::Console;
pub use menu::menu;

pub fn play(game: AnyGame, progress: Progress, console: &mut Console) -> io::Result<()> {
    match game {
        AnyGame::Pegs(game) => {
            in_session(game, progress, console, |session, console| pegs::play(session, false, console))
        }
        AnyGame::Tiles(game) => in_session(game, progress, console, tiles::play),
    }
}

/// The classic peg dialogue and nothing else.
pub fn play_strict(game: Game<Pegs>, console: &mut Console) -> io::Result<()> {
    in_session(game, console.store.fresh(), console, |session, console| pegs::play(session, true, console))
}

fn in_session<S: State>(
    game: Game<S>,
    progress: Progress,
    console: &mut Console,
    play: impl FnOnce(&mut Session<S>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let mut session = Session::new(game, progress, &console.store);
    let ended = play(&mut session, console);
    let is_saved = session.sync();
    console.show_warnings();
    ended?;
    if is_saved && !console.has_ended() {
        console.say(crate::game::RESUMABLE)?;
    }
    Ok(())
}

/// Carries out a command that both games have.
fn obey<S: State>(command: Command, game: &mut Game<S>, help: impl FnOnce() -> String) -> Reply {
    match command {
        Command::Undo => game.undo(),
        Command::Redo => game.redo(),
        Command::Restart => game.restart(),
        Command::Help => Reply::plain(help()),
        Command::Ask(question) => {
            let inquiry = game.ask(question);
            game.accept(think(&Search::new(), |search| inquiry.answer(search))).unwrap_or_default()
        }
    }
}

/// Saves, and then says the reply.
fn respond<S: State>(reply: &Reply, session: &mut Session<S>, console: &mut Console) -> io::Result<()> {
    session.keep(reply);
    session.wait_for_disk();
    if reply.text.is_empty() { Ok(()) } else { console.say(&reply.text) }
}
