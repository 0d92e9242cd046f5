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

/// What a binary that only solves needs to know about a puzzle whose instances are `I`.
pub struct Solver<I> {
    /// The binary's name, which is also its package's.
    pub name: &'static str,
    /// What `--version` prints after the name.
    pub version: &'static str,
    /// The puzzle's message catalogue, for its input errors.
    pub catalogue: &'static Catalogue,
    /// Solves an instance and returns the contest's output. The second argument is `--max-memory`
    /// in bytes. It fails only if it runs out of memory.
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
            Err(error) => session.print_error(system::describe(&error)),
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
                let (answer, on_error) =
                    (|path: &Path| self.answer(path), |it| self.print_error(it));
                return answers::print_each(&self.args.files, answer, on_error);
            }
            Request::Help => {
                writeln!(io::stdout(), "{}\n{}", usage(), full_build().render(self.locale()))?;
            }
            Request::Version => writeln!(io::stdout(), "{binary} {}", self.solver.version)?,
            &Request::Command(command) => {
                self.print_error(message!("only-solves", command = command.to_owned()));
                self.print_line(&full_build());
                return Ok(false);
            }
            Request::UsageError(fault) => {
                self.print_error(fault.clone());
                self.print_line(&usage().into());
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
                self.print_line(&input.note(note));
            }
            Ok(())
        };
        let solve = |instance| {
            let answer = (self.solver.solve)(&instance, max_memory);
            answer.map_err(|error| message!("raise-budget", error))
        };
        let input = Input::read(path, Kept::to_solve(is_exam), |prompt| self.print_line(&prompt))?;
        Ok(Answers::of(input, is_exam, parse, solve))
    }

    /// The language for messages. It is looked up only to print one, so solving never pays for
    /// that.
    fn locale(&self) -> Locale<'_> {
        let language = self.args.language.unwrap_or_else(system::language);
        Locale { language, catalogues: &self.catalogues }
    }

    /// Writes a line to standard error. A failure is ignored, as there is nowhere to report it.
    fn print_line(&self, message: &Message) {
        let _ = writeln!(io::stderr(), "{}", message.render(self.locale()));
    }

    fn print_error(&self, fault: Message) {
        self.print_line(&message!("error", fault));
    }
}
