//! Judges the programs under `fixtures/programs` with default settings, and prints how it went.
//!
//! Usage: `scorecard BIN_DIR [FILTER]...`, where a filter is part of a program's path. It fails if
//! a correct program is rejected, a wrong one is accepted, or a known mistake is named falsely.
//! With no filter, it also fails if fewer than `FLOOR_PERCENT` of a set's diagnoses are right.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

use grid_testkit::{Output, fixtures};
use itertools::{Itertools, iproduct};
use serde::Deserialize;
use serde_json::Value;

/// In each set, the true cause must come first for this share of the programs that have one.
const FLOOR_PERCENT: usize = 85;

/// What `labels.json` says of a wrong program.
#[derive(Deserialize)]
struct Label {
    file: String,
    /// The situations that would lead its author to a bug. A merely slow program has none.
    situations: Vec<String>,
    /// The known mistakes that the program really makes.
    mistakes: Vec<String>,
}

struct Score {
    set: &'static str,
    language: String,
    caught: bool,
    lines: usize,
    runs: usize,
    seconds: f64,
    has_cause: bool,
    /// Whether the mistake that was named, or else the first situation, is a true cause.
    is_explained: bool,
    named: usize,
    named_falsely: usize,
}

fn main() -> ExitCode {
    let args = env::args().skip(1).collect_vec();
    let (bin_dir, filters) = args.split_first().expect("usage: scorecard BIN_DIR [FILTER]...");
    let wanted = |path: &Path| filters.iter().all(|it| path.to_string_lossy().contains(it));
    let puzzles = fixtures::files("programs").iter().map(|it| fixtures::stem(it)).collect_vec();
    let mut faults = 0;

    for puzzle in &puzzles {
        for source in
            fixtures::files(&format!("programs/{puzzle}/correct")).iter().filter(|it| wanted(it))
        {
            let name = fixtures::stem(source);
            let (report, seconds) = judge(&Path::new(bin_dir).join(puzzle), source);
            let is_right = match name.as_str() {
                "exam-stale" => report["hints"][0]["id"] == "state-not-reset",
                _ => report["verdict"] == "accepted",
            };
            faults += usize::from(!is_right);
            let (file, mark) =
                (source.file_name().unwrap().display(), if is_right { "ok" } else { "FAULT" });
            println!("{mark:5} {puzzle}/correct/{file}: {} in {seconds:.1} s", report["verdict"]);
        }
    }

    let mut scores = Vec::new();
    for (set, puzzle) in iproduct!(["tuning", "held-out"], &puzzles) {
        let folder = fixtures::path(&format!("programs/{puzzle}/{set}"));
        let labels: Vec<Label> =
            serde_json::from_slice(&fs::read(folder.join("labels.json")).unwrap()).unwrap();
        for label in labels.iter().filter(|it| wanted(&folder.join(&it.file))) {
            let score =
                score(&Path::new(bin_dir).join(puzzle), &folder.join(&label.file), label, set);
            faults += usize::from(!score.caught) + score.named_falsely;
            scores.push(score);
        }
    }
    print_tables(&scores);
    for set in scores.chunk_by(|a, b| a.set == b.set).filter(|_| filters.is_empty()) {
        let explained =
            set.iter().filter(|it| it.has_cause).map(|it| it.is_explained).collect_vec();
        if !is_above_floor(&explained) {
            println!("FAULT {}: the cause came first for under {FLOOR_PERCENT}%", set[0].set);
            faults += 1;
        }
    }
    println!("\n{faults} faults");
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn is_above_floor(explained: &[bool]) -> bool {
    let hits = explained.iter().filter(|&&it| it).count();
    !explained.is_empty() && 100 * hits >= FLOOR_PERCENT * explained.len()
}

fn judge(binary: &Path, source: &Path) -> (Value, f64) {
    let started = Instant::now();
    let mut command = Command::new(binary);
    command.args(["judge", "--json"]).arg(source).stdin(Stdio::null()).stdout(Stdio::piped());
    (Output::of(&mut command).json(), started.elapsed().as_secs_f64())
}

fn score(binary: &Path, source: &Path, label: &Label, set: &'static str) -> Score {
    let (report, seconds) = judge(binary, source);
    let ids = |list: &str| {
        let items = report["diagnosis"][list].as_array().into_iter().flatten();
        items.map(|item| item["id"].as_str().unwrap().to_owned()).collect_vec()
    };
    let (situations, mistakes) = (ids("situations"), ids("mistakes"));
    let score = Score {
        set,
        language: source.extension().unwrap().to_string_lossy().into(),
        caught: report["counterexample"].is_object(),
        lines: report["counterexample"]["input"].as_str().map_or(0, |input| input.lines().count()),
        runs: report["runs"].as_u64().unwrap() as usize,
        seconds,
        has_cause: !(label.situations.is_empty() && label.mistakes.is_empty()),
        is_explained: mistakes.iter().any(|id| label.mistakes.contains(id))
            || situations.first().is_some_and(|id| label.situations.contains(id)),
        named: mistakes.len(),
        named_falsely: mistakes.iter().filter(|id| !label.mistakes.contains(id)).count(),
    };
    let mark = match (score.is_explained, score.has_cause) {
        _ if !score.caught || score.named_falsely > 0 => "FAULT",
        (true, _) => "ok",
        (false, true) => "miss",
        (false, false) => "-",
    };
    println!(
        "{mark:5} {}/{set}/{}: {}, {} lines, {} runs, {seconds:.1} s, {situations:?} {mistakes:?}",
        fixtures::stem(binary),
        label.file,
        report["verdict"],
        score.lines,
        score.runs
    );
    score
}

fn print_tables(scores: &[Score]) {
    println!(
        "\n| Language | Caught | Median lines | Median runs | Median seconds |\n| --- | --- | --- | --- | --- |"
    );
    for (language, group) in
        scores.iter().into_group_map_by(|it| &it.language).into_iter().sorted_by_key(|it| it.0)
    {
        let median = |of: fn(&Score) -> f64| {
            group.iter().map(|it| of(it)).sorted_by(f64::total_cmp).nth(group.len() / 2).unwrap()
        };
        let (caught, all) = (group.iter().filter(|it| it.caught).count(), group.len());
        let [lines, runs] = [median(|it| it.lines as f64), median(|it| it.runs as f64)];
        println!(
            "| {language} | {caught} of {all} | {lines} | {runs} | {:.1} |",
            median(|it| it.seconds)
        );
    }
    println!("\n| Set | Programs with a cause | Cause first | Mistakes named | Falsely |");
    println!("| --- | --- | --- | --- | --- |");
    for group in scores.chunk_by(|a, b| a.set == b.set) {
        let sum = |of: fn(&Score) -> usize| group.iter().map(of).sum::<usize>();
        let all = sum(|it| it.has_cause.into());
        let share = |count: usize| format!("{count} ({}%)", 100 * count / all.max(1));
        let first = share(sum(|it| it.is_explained.into()));
        let [named, falsely] = [sum(|it| it.named), sum(|it| it.named_falsely)];
        println!("| {} | {all} | {first} | {named} | {falsely} |", group[0].set);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn misses_count_against_the_floor() {
        let of_20 = |hits| [vec![true; hits], vec![false; 20 - hits]].concat();
        assert!(is_above_floor(&of_20(17)) && !is_above_floor(&of_20(16)) && !is_above_floor(&[]));
    }
}
