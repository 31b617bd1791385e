//! Styles. Text keeps the terminal's own foreground or one of its 16 colours, so it reads on dark
//! and light alike, and every state has a character of its own too.

use ratatui::style::{Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const PEG: Style = Style::new().fg(Color::Cyan);
pub const FOCUS: Style = Style::new().reversed().bold();
pub const ALERT: Style = Style::new().fg(Color::Red).bold();
pub const HINT: Style = Style::new().fg(Color::LightMagenta).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();

/// A digit on a patch of its own colour, which looks the same on any background. Red is kept for
/// the newest tile.
pub fn digit(digit: &str) -> Style {
    let (ink, patch) = match digit {
        "0" => (Color::Black, Color::Gray),
        "1" => (Color::White, Color::Blue),
        "2" => (Color::Black, Color::Green),
        "3" => (Color::Black, Color::Yellow),
        "4" => (Color::White, Color::Magenta),
        "5" => (Color::Black, Color::Cyan),
        "6" => (Color::White, Color::DarkGray),
        "7" => (Color::Black, Color::LightYellow),
        "8" => (Color::Black, Color::LightMagenta),
        _ => (Color::Black, Color::LightGreen),
    };
    Style::new().fg(ink).bg(patch)
}
