//! The full-screen front end.

mod action;
mod app;
mod board_picker;
mod canvas;
mod events;
mod menu;
mod page;
mod peg_board;
mod peg_view;
mod play;
mod reading;
mod settings;
mod targets;
mod terminal;
mod theme;
mod tile_table;
mod tile_view;
mod unfinished;
mod view;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::game::AnyGame;
use crate::store::{Progress, Store};
use app::App;
use events::Event;
use terminal::Screen;
pub use terminal::restore_terminal;

/// How often to look whether the terminal is still there, when no clock is running.
const IDLE_CHECK: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Options {
    pub color: bool,
    pub mouse: bool,
}

/// Plays a game, or opens the menu.
pub fn run(game: Option<(AnyGame, Progress)>, store: &Store, options: Options) -> io::Result<()> {
    let (sender, events) = channel();
    events::watch_signals(sender.clone())?;
    let mut screen = Screen::open(options)?;
    events::watch_input(sender.clone());
    let mut app = App::new(game, store, sender);

    let (mut is_stale, mut signal) = (true, None);
    while app.is_running() {
        // A terminal that has gone can't be drawn on, but the game must still be saved.
        if is_stale && screen.draw(|canvas| app.draw(canvas)).is_err() {
            break;
        }
        let tick = app.until_clock_ticks();
        is_stale = match events.recv_timeout(tick.unwrap_or(IDLE_CHECK)) {
            Ok(Event::Input(input)) => app.handle(&input),
            Ok(Event::Answered) => app.collect_answer(),
            Ok(Event::Suspend) => {
                app.pause();
                screen.suspend().is_ok()
            }
            Ok(Event::Continued) => screen.repaint().is_ok(),
            Ok(Event::Quit(cause)) => {
                signal = cause;
                break;
            }
            Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() => tick.is_some(),
            Err(_) => break,
        };
    }
    let farewell = app.close();
    drop(screen);
    farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).ok();
    signal.into_iter().for_each(events::die_of);
    Ok(())
}
