//! The counterexamples from earlier versions of a program, which are run first when it is rejudged.

use itertools::Itertools;

use crate::case::{Case, Layout};
use crate::executor::Halt;
use crate::runner::Runner;

/// Counterexamples, oldest first.
#[derive(Default)]
pub struct History(pub Vec<Case>);

impl History {
    /// Reruns each counterexample in `layout`. Returns whether each passes, and those that fail.
    pub(crate) fn rerun(
        &self,
        runner: &mut Runner,
        layout: Layout,
    ) -> Result<(Vec<bool>, Vec<Case>), Halt> {
        let (mut fixed, mut unfixed) = (Vec::new(), Vec::new());
        for mut case in self.0.iter().cloned() {
            if case.layout != layout && !case.instances.is_empty() {
                let count = if layout == Layout::Single { 1 } else { case.instances.len() };
                let instances = case.instances.into_iter().tail(count).collect();
                case = Case::new(case.origin, layout, instances).map_err(Halt::Trouble)?;
            }
            let failed = runner.run(&case)?.failed();
            fixed.push(!failed);
            unfixed.extend(failed.then_some(case));
        }
        Ok((fixed, unfixed))
    }

    /// Adds `counterexample` unless it is known already, and returns its number, counted from 1.
    pub fn remember(&mut self, counterexample: &Case) -> usize {
        let known = self.0.iter().position(|it| it.input == counterexample.input);
        1 + known.unwrap_or_else(|| {
            self.0.push(counterexample.clone());
            self.0.len() - 1
        })
    }
}
