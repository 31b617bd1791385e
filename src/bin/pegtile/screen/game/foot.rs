//! The foot of a game's page: messages, the prompt, the buttons and the ending.

use pegtile::play::view::BoardView;
use pegtile::play::words::{Tone, WIN};
use pegtile::play::{Kind, Question, Status};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::play::Play;
use crate::screen::action::Action;
use crate::screen::drawing::canvas::{Canvas, length};
use crate::screen::drawing::theme;
use crate::screen::line;
use crate::wording::shown;

/// The keys of the puzzles that are offered after a game.
pub const OFFER_KEYS: [&str; 2] = ["N", "A"];
const THINKING: &str = "Thinking… You can play on meanwhile.";
const WAYS_OUT: &str = "Press < to rewind to the last position that can be won, [ to undo, or R to restart.";

fn leave_key(play: &Play) -> (&'static str, &'static str) {
    if play.game().kind() == Kind::Pegs { ("X", "exit") } else { ("Q", "quit") }
}

/// A hint stays up while the player picks and turns its piece.
fn message(play: &Play) -> (String, Style) {
    match (play.reply.tone, &play.view.dead_end) {
        _ if play.is_thinking() => (THINKING.to_owned(), theme::PLAIN),
        (Tone::Refusal, _) => (shown(&play.reply), theme::ALERT),
        (Tone::Advice, _) if !play.view.can_reveal => (play.reply.text.clone(), theme::STRONG),
        (Tone::Plain, Some(dead_end)) => (format!("{dead_end} {WAYS_OUT}"), theme::STRONG),
        (Tone::Plain, None) if !play.reply.text.is_empty() => (play.reply.text.clone(), theme::PLAIN),
        _ => (advice(play), theme::STRONG),
    }
}

/// A hint's candidates are shown one at a time.
fn advice(play: &Play) -> String {
    if let BoardView::Tiles(tiles) = &play.view.board
        && let (Some(why), Some(candidate)) = (&tiles.why, play.shown_candidate())
    {
        return format!("{why} {}", candidate.words);
    }
    play.view.advice.clone().unwrap_or_default()
}

/// The message and the prompt share `lines` rows, above the game's own buttons and the common ones.
pub fn draw(play: &Play, prompt: &str, lines: u16, canvas: &mut Canvas<'_>) {
    let ((text, style), last) = (message(play), canvas.height() - 1);
    // A long message may have the prompt's line, until something is typed.
    let area = Rect::new(1, last - 1 - lines, canvas.width() - 2, lines - u16::from(!play.typed.is_empty()));
    if canvas.paragraph(area, &text.replace('\n', "  "), style) < lines {
        line::draw(prompt, &play.typed, last - 2, canvas);
    }
    let (key, label) = leave_key(play);
    let buttons = [
        ("[", "undo", Action::Undo),
        ("]", "redo", Action::Redo),
        ("!", if play.view.can_reveal { "more" } else { "hint" }, Action::Hint),
        ("?", "help", Action::Help),
        ("", ":solve", Action::Ask(Question::Solve)),
        ("", ":restart", Action::Restart),
        ("", ":menu", Action::Menu),
        (key, label, Action::Leave),
    ];
    canvas.buttons(0, last, &buttons);
}

pub fn draw_ending(play: &Play, canvas: &mut Canvas<'_>) {
    let top = canvas.height() - 5;
    let is_won = play.view.status == Status::Won;
    if is_won {
        let help = if play.view.assisted { ", assisted" } else { "" };
        canvas.centred(top, &format!("  ★  {WIN}  {}{help}  ★  ", play.view.score), theme::GOOD.reversed());
    }
    match play.reply.tone {
        _ if play.is_thinking() => canvas.centred(top + 1, "Thinking…", theme::PLAIN),
        Tone::Refusal => canvas.centred(top + 1, &shown(&play.reply), theme::ALERT),
        Tone::Plain if is_won => {}
        _ => canvas.centred(top + 1, &play.reply.text, theme::STRONG),
    }
    if let Some(line) = play.session.share_line() {
        let width = length(line).min(canvas.width() - 2);
        canvas.paragraph(Rect::new((canvas.width() - width) / 2, top + 2, width, 2), line, theme::PLAIN);
    }
    let offers = play.game().offers();
    let mut buttons: Vec<(&str, &str, Action)> = (0..)
        .zip(OFFER_KEYS)
        .zip(&offers)
        .map(|((at, key), it)| (key, &*it.label, Action::Item(at)))
        .collect();
    if play.game().kind() == Kind::Pegs {
        buttons.push(("V", "review", Action::Ask(Question::Review)));
    }
    buttons.extend([("M", "menu", Action::Menu), (leave_key(play).0, "exit", Action::Exit)]);
    let width: u16 = buttons.iter().map(|(key, label, _)| length(key) + length(label) + 3).sum();
    canvas.buttons(canvas.width().saturating_sub(width) / 2, top + 4, &buttons);
}
