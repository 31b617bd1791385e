//! Turns the parsed command line into work.

mod dealing;
mod input;
mod manuals;
mod peg_source;
mod pegs;
mod play;
mod saves;
mod searching;
mod statistics;
mod tile_source;
mod tiles;

use std::io::Write;

use crate::cli::{Cli, Command, PegCommand, PegPlay, TileCommand, TilePlay};
use crate::failure::{Failure, Status};
use play::Setup;

pub fn run(cli: Cli) -> Result<Status, Failure> {
    let setup = Setup::new(cli.color, cli.front_end);
    match cli.command {
        None => play::menu(setup),
        Some(Command::Pegs { command: Some(_), play }) if play != PegPlay::default() => {
            Err(misplaced_flags("pegs"))
        }
        Some(Command::Tiles { command: Some(_), play }) if play != TilePlay::default() => {
            Err(misplaced_flags("tiles"))
        }
        Some(Command::Pegs { command, play }) => pegs::run(command.unwrap_or(PegCommand::Play(play)), setup),
        Some(Command::Tiles { command, play }) => {
            tiles::run(command.unwrap_or(TileCommand::Play(play)), setup)
        }
        Some(Command::Resume { file, front_end }) => play::resume(file.as_deref(), setup.and(front_end)),
        Some(Command::Export) => print(&saves::export()?),
        Some(Command::Stats { json }) => print(&statistics::text(json)),
        Some(Command::Completions { shell }) => print(&manuals::completions(shell)),
        Some(Command::Man) => print(&manuals::man_page()?),
    }
}

fn misplaced_flags(game: &str) -> Failure {
    Failure::BadInput(format!(
        "flags and files go after the command, as in: pegtile {game} solve FILE --json"
    ))
}

/// Prints a result, ending it with one line break.
fn print(text: &str) -> Result<Status, Failure> {
    writeln!(std::io::stdout(), "{}", text.trim_end_matches('\n'))?;
    Ok(Status::Done)
}
