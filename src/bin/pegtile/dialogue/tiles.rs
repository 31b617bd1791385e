//! The tile game's dialogue.

use std::io;

use pegtile::Search;

use super::console::{Console, Typed, paragraph};
use super::tile_drawing::{row_of_tiles, table};
use super::{obey, respond};
use crate::game::{
    Change, Command, GIVE_UP, Game, Question, Reply, Sequel, State, TileInput, Tiles, Tone, WIN, give_up,
    manual,
};
use crate::resources::think;
use crate::store::Session;

const COMMANDS: &str = "  A          select tile A, or take it out if it is on the board
  > <        turn the selected tile clockwise or anticlockwise
  1A         put it on row 1, column A; an empty line puts it back
  A>>1A      all of that in one line
  slide up   move all placed tiles: up, down, left or right
  undo       take back a move or a restart; redo plays it again
  hint       a placement that can be completed, or tiles to take out
  solve      a way to finish from here
  restart    clear the board
  Q          quit";

pub fn play(session: &mut Session<Tiles>, console: &mut Console) -> io::Result<()> {
    let rules = paragraph(&manual::tile_rules(Some(session.game.state().puzzle())));
    console.say(&introduction(&session.game, &rules))?;
    let mut has_moved = true;
    loop {
        if has_moved {
            console.say(&table(session.game.state()))?;
            if session.game.state().is_won() {
                return console.say(&format!("{WIN} You took {}.", session.score()));
            }
        }
        let input = match console.line(&prompt(&session.game))? {
            Typed::Text(line) => TileInput::parse(&line, session.game.selected.is_some()),
            Typed::TooLong => TileInput::Unreadable("That line is too long to be an action.".to_owned()),
            Typed::End => return Ok(()),
        };
        let game = &mut session.game;
        let shows_solution = matches!(input, TileInput::Command(Command::Ask(Question::Solve)));
        let reply = match input {
            TileInput::Quit => return quit(session, console),
            TileInput::Empty => skip(game),
            TileInput::Command(command) => obey(command, game, || format!("{rules}\n{COMMANDS}")),
            TileInput::Slide(side) => game.slide(side),
            TileInput::Action(action) => game.act(action),
            TileInput::Unreadable(cause) => Reply::refusal(cause),
        };
        if reply.tone == Tone::Refusal {
            game.deselect();
        } else if shows_solution && reply.tone == Tone::Advice {
            show_upcoming(game, console)?;
        }
        respond(&reply, session, console)?;
        if let Some(tile) = session.game.selected {
            console.say(&row_of_tiles(session.game.state(), &[tile]).join("\n"))?;
        }
        has_moved = reply.change == Change::Position || reply.text == SKIPPED;
    }
}

const SKIPPED: &str = "Skipped. The tile keeps its turn.";

fn skip(game: &mut Game<Tiles>) -> Reply {
    Reply::plain(if game.selected.take().is_some() { SKIPPED } else { "" })
}

fn introduction(game: &Game<Tiles>, rules: &str) -> String {
    let pins = if game.history.start().position.placements().is_empty() {
        ""
    } else {
        " A star marks a pinned tile."
    };
    let again = match (&game.origin.sequel, game.origin.seed) {
        (Sequel::Deal(deal), Some(seed)) => {
            format!(", seed {seed}\nTo play this deal again: {}", deal.command(seed))
        }
        _ => String::new(),
    };
    format!("{}{again}\n{rules}{pins}\n", game.origin.title)
}

fn prompt(game: &Game<Tiles>) -> String {
    match game.selected {
        Some(tile) => format!(
            "Turn {} with > or <, give a place (e.g. 1A), or Enter to skip: ",
            game.state().puzzle().name(tile)
        ),
        None => "Choose a tile by its letter (or help, or Q to quit): ".to_owned(),
    }
}

/// Draws the board that redo leads to.
fn show_upcoming(game: &Game<Tiles>, console: &mut Console) -> io::Result<()> {
    let last = game.history.upcoming().iter().try_fold(game.state().clone(), |state, step| state.after(step));
    last.ok()
        .filter(State::is_won)
        .map_or(Ok(()), |solved| console.say(solved.position.to_string().trim_end()))
}

fn quit(session: &mut Session<Tiles>, console: &mut Console) -> io::Result<()> {
    session.save();
    loop {
        let answer = match console.line(GIVE_UP)? {
            Typed::Text(answer) => answer.trim().to_lowercase(),
            Typed::TooLong => String::new(),
            Typed::End => return Ok(()),
        };
        match answer.as_str() {
            "y" | "yes" => break,
            "n" | "no" => return console.say("Exiting."),
            _ => console.say("*** Please answer y or n.")?,
        }
    }
    match think(&Search::new(), |search| give_up(session.game.state(), search)) {
        Ok(solved) => {
            session.give_up();
            console.say(&format!("Here is a solution.\n{}", solved.to_string().trim_end()))
        }
        Err(cause) => console.say(&cause),
    }
}
