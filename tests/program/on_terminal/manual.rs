//! Runs the examples of the README and the docs. In a `console` block, each `$` line is followed by
//! what it prints, up to a line of `...` if there is one.

use std::path::Path;
use std::process::Command;

use crate::{Home, PROGRAM};

#[test]
fn every_example_prints_what_the_manual_says() {
    let (root, home) = (Path::new(env!("CARGO_MANIFEST_DIR")), Home::new());
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let text: String =
        pages.chain([root.join("README.md")]).filter_map(|page| std::fs::read_to_string(page).ok()).collect();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut command = Command::new("sh");
        command.args(["-c", &format!("({line}) 2>&1")]).current_dir(root);
        let output = command.env("PATH", &path).env("PEGTILE_HOME", home.path()).output().unwrap().stdout;
        let printed = String::from_utf8(output).unwrap();
        match expected.trim_end().strip_suffix("\n...") {
            Some(start) => assert!(printed.starts_with(start), "{line}\n{printed}"),
            None => assert_eq!(printed.trim_end(), expected.trim_end(), "{line}"),
        }
    }
}
