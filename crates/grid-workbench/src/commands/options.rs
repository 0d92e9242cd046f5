//! Options that several commands take.

use grid_judge::Layout;

#[derive(clap::Args, Default)]
pub(super) struct LayoutArg {
    #[arg(long)]
    cases: bool,
}

impl LayoutArg {
    pub(super) fn get(&self) -> Layout {
        if self.cases { Layout::Exam } else { Layout::Single }
    }
}
