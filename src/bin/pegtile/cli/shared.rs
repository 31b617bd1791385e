//! The flags that both games take.

use std::time::Duration;

use clap::Args;
use pegtile::play::values::parse_within;

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct FrontEnd {
    /// Use the line dialogue, as is done whenever input or output is not a terminal
    #[arg(long)]
    pub plain: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Args)]
pub struct SearchFlags {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = |text: &str| parse_within(text, 1_usize..=1024))]
    pub threads: Option<usize>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// Give up rather than use more memory [default: what the machine can spare]
    #[arg(long, value_name = "MIB", allow_negative_numbers = true, value_parser = |text: &str| parse_within(text, 1_u64..=1 << 40))]
    pub memory_limit: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    parse_within(text, 0.0..=1e9).map(Duration::from_secs_f64)
}
