//! The binary that only solves.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use grid_core::text::{self, FromText};
use grid_core::{Catalogue, Locale, Message, message};

use crate::answers::{self, Answers};
use crate::args::{Args, Request};
use crate::input::{Input, Kept};
use crate::{memory, system};

/// A puzzle whose instances are `I`, as a binary that only solves needs it.
pub struct Solver<I> {
    /// The binary's name, which is also its package's.
    pub name: &'static str,
    /// What `--version` prints after the name.
    pub version: &'static str,
    /// The puzzle's wording, for its input errors.
    pub catalogue: &'static Catalogue,
    /// The contest's output for an instance, within the bytes that `--max-memory` gives. It fails
    /// only for want of memory.
    pub solve: fn(&I, Option<u64>) -> Result<String, Message>,
}

impl<I: FromText> Solver<I> {
    /// Runs the command line. The status is 0 for success, and 2 for bad usage or input.
    pub fn main(&self) -> ExitCode {
        let args = Args::from_env();
        if let Some(language) = args.language {
            memory::complain_in(language);
        }
        let session = Session { solver: self, args: &args, catalogues: [self.catalogue] };
        match session.run() {
            Ok(true) => return ExitCode::SUCCESS,
            Ok(false) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Err(error) => session.complain(system::describe(&error)),
        }
        ExitCode::from(2)
    }
}

/// One run of the binary.
struct Session<'a, I> {
    solver: &'a Solver<I>,
    args: &'a Args,
    catalogues: [&'static Catalogue; 1],
}

impl<I: FromText> Session<'_, I> {
    /// Returns whether all went well.
    fn run(&self) -> io::Result<bool> {
        let binary = self.solver.name;
        let usage = || message!("usage", binary).render(self.locale());
        let full_build = || message!("full-build", binary);
        match &self.args.request {
            Request::Solve => {
                let (answer, complain) = (|path: &Path| self.answer(path), |it| self.complain(it));
                return answers::print_each(&self.args.files, answer, complain);
            }
            Request::Help => {
                writeln!(io::stdout(), "{}\n{}", usage(), full_build().render(self.locale()))?;
            }
            Request::Version => writeln!(io::stdout(), "{binary} {}", self.solver.version)?,
            &Request::Command(command) => {
                self.complain(message!("only-solves", command = command.to_owned()));
                self.say(&full_build());
                return Ok(false);
            }
            Request::Misuse(fault) => {
                self.complain(fault.clone());
                self.say(&usage().into());
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn answer(&self, path: &Path) -> Result<Answers, Message> {
        let &Args { is_exam, max_memory, .. } = self.args;
        let parse = |input: &Input, visit: &mut dyn FnMut(I)| {
            let parsed = text::for_each_instance(&input.bytes, is_exam, visit);
            let note = parsed.map_err(|error| error.report_in(&input.name, self.locale()))?;
            if let Some(note) = note {
                self.say(&input.note(note));
            }
            Ok(())
        };
        let solve = |instance| {
            let answer = (self.solver.solve)(&instance, max_memory);
            answer.map_err(|error| message!("raise-budget", error))
        };
        let input = Input::read(path, Kept::to_solve(is_exam), |prompt| self.say(&prompt))?;
        Ok(Answers::of(input, is_exam, parse, solve))
    }

    /// The system is asked only when there is something to say, so solving never pays for that.
    fn locale(&self) -> Locale<'_> {
        let language = self.args.language.unwrap_or_else(system::language);
        Locale { language, catalogues: &self.catalogues }
    }

    /// Writes a line to standard error. If that is closed, there is nobody to tell.
    fn say(&self, message: &Message) {
        let _ = writeln!(io::stderr(), "{}", message.render(self.locale()));
    }

    fn complain(&self, fault: Message) {
        self.say(&message!("error", fault));
    }
}
