//! Lets the engine vary a program and run it.

use grid_judge::source::Draft;
use grid_judge::{Executor, Halt, Limits, OwnFiles, Submission};
use grid_render::locale::tr_error;

use crate::executors::Pool;
use crate::program::{Origin, Program, Unready};
use crate::progress::UNSHOWN;

impl Submission for Program {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn draft(&self) -> Option<&Draft> {
        match &self.origin {
            Origin::File(draft) => Some(draft),
            Origin::Command(_) => None,
        }
    }

    fn files(&mut self) -> &mut OwnFiles {
        &mut self.files
    }

    fn variant(&self, draft: Option<Draft>) -> Result<Option<Self>, Halt> {
        let variant = match draft {
            Some(draft) => self.rebuild(draft),
            None => self.same_command().map(Some).map_err(Unready::Trouble),
        };
        variant.or_else(|unready| match unready {
            Unready::CompileError(_) => Ok(None),
            Unready::Interrupted => Err(Halt::Interrupted),
            Unready::Trouble(error) => Err(Halt::Trouble(tr_error(&error).into())),
        })
    }

    fn executor(&self) -> Result<impl Executor, Halt> {
        Pool::new(self, 1, &UNSHOWN)
    }
}
