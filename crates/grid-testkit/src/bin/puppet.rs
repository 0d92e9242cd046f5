//! A scriptable program for tests to judge. Its arguments are its steps, so tests need no shell.
//!
//! `puppet if-trace "has fallen" exit 3 solve` crashes on some inputs and answers the others. A
//! step that begins with `if` decides whether the next one is taken. Output is buffered until the
//! end. `$SOLVER` is the path of the correct solver.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command};
use std::{env, hint, thread};

use grid_testkit::Binary;
use grid_testkit::deadline::DEADLINE;
use regex_lite::Regex;

#[derive(Default)]
struct Puppet {
    /// Standard input is read only when a step needs it.
    input: Option<String>,
    output: String,
    locks: Vec<File>,
}

fn main() -> io::Result<()> {
    let mut puppet = Puppet::default();
    puppet.perform(&env::args().skip(1).collect::<Vec<_>>())?;
    io::stdout().write_all(puppet.output.as_bytes())
}

impl Puppet {
    fn perform(&mut self, words: &[String]) -> io::Result<()> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (mut rest, mut is_wanted) = (&words[..], true);
        while let Some(&name) = rest.first() {
            let step;
            (step, rest) = rest.split_at(1 + arity(name));
            if name.starts_with("if") {
                is_wanted = is_wanted && self.holds(step);
            } else if std::mem::replace(&mut is_wanted, true) {
                self.take(step)?;
            }
        }
        Ok(())
    }

    fn holds(&mut self, condition: &[&str]) -> bool {
        match *condition {
            ["if-input", pattern] => lines(pattern).is_match(self.input()),
            ["if-trace", pattern] => lines(pattern).is_match(&self.ask(&["trace"])),
            ["if-checksum"] => {
                self.input().bytes().fold(0, |sum, it| (sum * 31 + u32::from(it)) % 1009) < 300
            }
            // Each run appends a byte to `tally` to count itself, so runs must not overlap.
            ["if-run", number, tally] => {
                let mut file = File::options().append(true).open(tally).unwrap();
                file.write_all(b"+").unwrap();
                fs::read(tally).unwrap().len() == number.parse::<usize>().unwrap()
            }
            _ => panic!("no such condition: {condition:?}"),
        }
    }

    fn take(&mut self, step: &[&str]) -> io::Result<()> {
        match *step {
            ["read"] => drop(self.input().to_owned()),
            ["read-file", path] => self.input = Some(fs::read_to_string(path)?),
            ["solve"] => self.output = self.output.clone() + &self.ask(&[]),
            ["solve-cases"] => self.output = self.ask(&["--cases"]),
            ["add-one"] => {
                self.output = (self.output.trim().parse::<i64>().unwrap() + 1).to_string();
            }
            ["replace", pattern, with] => {
                self.output = lines(pattern).replace_all(&self.output, with).into();
            }
            ["print", line] => self.output.extend([line, "\n"]),
            ["write-file", path] => fs::write(path, std::mem::take(&mut self.output))?,
            ["warn", text, times] => eprintln!("{}", text.repeat(times.parse().unwrap())),
            ["flood"] => loop {
                io::stdout().write_all(&[b'y'; 4096])?;
            },
            ["hog", mib] => {
                hint::black_box(vec![1_u8; mib.parse::<usize>().unwrap() << 20]).leak()[0] = 0;
            }
            // A judge with `GRID_MOCK_CLOCK` set counts this as elapsed time.
            ["take", seconds] => eprintln!("mock-clock {seconds}"),
            // Sleep longer than any test waits, but end in case a failed test leaves us behind.
            ["hang"] => thread::sleep(2 * DEADLINE),
            ["exit", status] => {
                print!("{}", self.output);
                io::stdout().flush()?;
                process::exit(status.parse().unwrap());
            }
            ["abort"] => process::abort(),
            // Appends a byte to the file, and keeps it locked for as long as this process lives.
            ["lock", path] => {
                let mut file = File::options().read(true).append(true).open(path)?;
                file.write_all(b"+")?;
                file.lock_shared()?;
                self.locks.push(file);
            }
            ["spawn", steps] => {
                drop(Command::new(env::current_exe()?).args(steps.split(',')).spawn()?);
            }
            ["script", path] => self.perform(
                &fs::read_to_string(path)?.lines().map(String::from).collect::<Vec<_>>(),
            )?,
            _ => panic!("no such step: {step:?}"),
        }
        Ok(())
    }

    fn input(&mut self) -> &str {
        self.input.get_or_insert_with(|| io::read_to_string(io::stdin()).unwrap())
    }

    /// What the solver prints for the input.
    fn ask(&mut self, args: &[&str]) -> String {
        Binary(env::var("SOLVER").unwrap().leak()).run(args, self.input()).stdout
    }
}

/// How many arguments the step of this `name` takes.
fn arity(name: &str) -> usize {
    match name {
        "if-checksum" | "read" | "solve" | "solve-cases" | "add-one" | "flood" | "hang"
        | "abort" => 0,
        "if-run" | "replace" | "warn" => 2,
        _ => 1,
    }
}

fn lines(pattern: &str) -> Regex {
    Regex::new(&format!("(?m){pattern}")).unwrap()
}
