//! A run whose variables were copied at its end, with the correct states beside it.

use std::time::Duration;

use itertools::Itertools;

use super::snapshot::Variable;
use crate::case::{Case, Layout};
use crate::erased::Instance;
use crate::executor::{Batch, Execution, Executor, Halt};
use crate::fact::{Fact, State};
use crate::run::Run;

pub(super) struct Game {
    pub run: Run,
    pub variables: Variable,
    /// From the start to the last step.
    pub states: Vec<State>,
}

impl Game {
    pub(super) fn steps(&self) -> usize {
        self.states.len() - 1
    }

    /// The fact with this index, after the last step.
    pub(super) fn fact(&self, index: usize) -> &Fact {
        &self.states[self.steps()].facts[index]
    }

    /// Whether one component of the fact `index` has changed between `step` and the end.
    pub(super) fn has_changed(&self, index: usize, component: usize, step: usize) -> bool {
        let (before, after) = (&self.states[step].facts[index], self.fact(index));
        after.entries.iter().any(|new| {
            let mut old = before.entries.iter().filter(|old| old.index == new.index).peekable();
            let is_new_entry = old.peek().is_none();
            // A grid leaves out some cells, such as the exit's. One that appears has not changed.
            if is_new_entry {
                new.index.is_empty()
            } else {
                old.all(|old| old.numbers[component] != new.numbers[component])
            }
        })
    }
}

/// Runs games on an executor that copies variables, and counts the runs.
pub(super) struct Observer<'a> {
    pub executor: &'a mut dyn Executor,
    pub layout: Layout,
    pub time_limit: Duration,
    pub runs_made: &'a mut usize,
}

impl Observer<'_> {
    /// Runs `instances`, and gives the games whose variables were copied. It stops early at a slow
    /// run, or at one whose variables were not copied.
    pub(super) fn play(&mut self, instances: Vec<Instance>) -> Result<Vec<Game>, Halt> {
        let case = |instance| Case::new("".into(), self.layout, vec![instance]).ok();
        let cases = instances.into_iter().filter_map(case).collect_vec();
        let executions = self.execute(&cases, None)?;
        let game = |(case, execution): (Case, Execution)| {
            let variables = Variable::from(execution.variables.as_ref()?);
            let states = case.instances[0].steps(None).ok()?.map(|step| step.state());
            let states = states.collect::<Option<_>>()?;
            Some(Game { run: Run::new(case, &execution), variables, states })
        };
        Ok(cases.into_iter().zip(executions).filter_map(game).collect())
    }

    /// The line that last changes `expression` in `game`, if the executor can tell.
    pub(super) fn last_write(
        &mut self,
        game: &Game,
        expression: &str,
    ) -> Result<Option<usize>, Halt> {
        let case = &game.run.case;
        let execution = self.execute(std::slice::from_ref(case), Some(expression))?.pop();
        let is_undisturbed = |it: &Execution| Run::new(case.clone(), it).agrees_with(&game.run);
        Ok(execution.filter(is_undisturbed).and_then(|it| it.last_write))
    }

    fn execute(&mut self, cases: &[Case], watched: Option<&str>) -> Result<Vec<Execution>, Halt> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let ends_with = &|at: usize, execution: &Execution| {
            let run = Run::new(cases[at].clone(), execution);
            run.verdict.is_slow() || run.finished() && execution.variables.is_none()
        };
        let (inputs, time_limit) = (cases.iter().map(|it| &*it.input).collect(), self.time_limit);
        let batch =
            Batch { inputs, time_limit, allows_warm: true, watched, settings: &[], ends_with };
        let executions = self.executor.execute(&batch)?;
        *self.runs_made += executions.len();
        Ok(executions)
    }
}
