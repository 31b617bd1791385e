//! Counts of tile puzzles.

use std::collections::BTreeSet;
use std::process::Command;

use pegtile::tiles::{self, DealOptions, Puzzle, ReadOptions};

use crate::measure::{Run, compare, median, middle, report, report_two_at_once};
use crate::{Options, baselines};

const DEALS: u64 = 20;

pub fn all(options: &Options) {
    full_deals(options);
    if let Some(folder) = &options.puzzles {
        let read = |name: &str, known: ReadOptions| {
            let bytes = std::fs::read(folder.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
            Puzzle::read(&bytes, &known).expect("a tile set").into_puzzle()
        };
        brendans_6x6(&read("brendan_s1_06x06.txt", ReadOptions::default()), options);
        let tetravex =
            ReadOptions::default().with_turning(false).with_order("wnes".parse().expect("an order"));
        on_two_threads("8x8 TetraVex", &read("tetravex_philtastic_8x8.txt", tetravex).to_string());
    }
    on_two_threads("MacMahon's 24 squares", &macmahons_squares());
    for (name, deal) in [
        ("25 tiles, digits 0-7", DealOptions::default().with_pieces(25).with_digits(0, 7)),
        ("24 tiles, digits 0-9", DealOptions::default().with_pieces(24).with_digits(0, 9)),
    ] {
        on_two_threads(name, &dealt(&deal, 1).to_string());
    }
}

fn dealt(options: &DealOptions, seed: u64) -> Puzzle {
    tiles::generate(options, seed).expect("a deal").puzzle().clone()
}

fn count(file: &str, threads: usize) -> Run {
    Run::of_pegtile(&format!("tiles count - --threads {threads}"), file)
}

fn layouts(run: &Run) -> String {
    run.field("layouts").expect("a count")
}

fn in_all(runs: &[Run]) -> Run {
    let (seconds, mebibytes) = (runs.iter().map(|run| run.seconds), runs.iter().map(|run| run.mebibytes));
    Run { seconds: seconds.sum(), mebibytes: mebibytes.max().unwrap_or(0), output: String::new() }
}

fn full_deals(options: &Options) {
    let deal = DealOptions::default().with_pieces(25).with_digits(0, 9);
    let puzzles: Vec<Puzzle> = (1..=DEALS).map(|seed| dealt(&deal, seed)).collect();
    let run = |puzzle: &Puzzle| median(options.runs, || count(&puzzle.to_string(), 1));
    let ours: Vec<Run> = puzzles.iter().map(run).collect();
    report(&format!("{DEALS} full 5x5 deals, digits 0-9, one thread"), in_all(&ours));
    compare("baseline", options.tilecount.as_deref(), in_all(&ours).seconds, |program| {
        let theirs = puzzles
            .iter()
            .zip(&ours)
            .map(|(puzzle, run)| baselines::count_tiles(program, puzzle, &layouts(run)));
        in_all(&theirs.collect::<Vec<Run>>())
    });
}

fn brendans_6x6(puzzle: &Puzzle, options: &Options) {
    let ours = median(options.runs, || count(&puzzle.to_string(), 1));
    report("Brendan Owen's 6x6, one thread", &ours);
    compare("baseline", options.tilecount.as_deref(), ours.seconds, |program| {
        median(options.runs, || baselines::count_tiles(program, puzzle, &layouts(&ours)))
    });
    compare("libblackwood", options.blackwood.as_deref(), ours.seconds, |program| {
        median(options.runs, || {
            let run = Run::of(&mut Command::new(program), "");
            Run { seconds: run.output.trim().parse().expect("a number of seconds"), ..run }
        })
    });
}

fn on_two_threads(name: &str, file: &str) {
    // The machine's pace drifts, so the two take turns, for as long as the runs are short.
    let mut pairs = vec![[1, 2].map(|threads| count(file, threads))];
    while pairs.len() < 5 && pairs.iter().map(|[alone, _]| alone.seconds).sum::<f64>() < 30.0 {
        pairs.push([1, 2].map(|threads| count(file, threads)));
    }
    let [alone, shared] = [0, 1].map(|at| middle(pairs.iter().map(|pair| pair[at].clone()).collect()));
    assert_eq!(alone.output, shared.output);
    report(&format!("{name}, one thread"), format!("{alone}; {} layouts", layouts(&alone)));
    report("  two threads", format!("{shared}; {:.2} times as fast", alone.seconds / shared.seconds));
    report_two_at_once(1, alone.seconds, || count(file, 1));
}

/// Every way to give a square's sides three colours, in a frame of one colour.
fn macmahons_squares() -> String {
    let turned = |code: u32, turns: u32| [0, 1, 2, 3].map(|side| code / 3_u32.pow((side + turns) % 4) % 3);
    let squares: BTreeSet<[u32; 4]> =
        (0..81).filter_map(|code| (0..4).map(|turns| turned(code, turns)).min()).collect();
    let lines = squares.iter().map(|[top, right, bottom, left]| format!("{top} {right} {bottom} {left}\n"));
    format!("size: 4x6\nrim: 0\n{}", lines.collect::<String>())
}
