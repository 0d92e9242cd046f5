//! Options that several commands take.

use grid_core::{Message, message};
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

/// A size such as `512M` or `2GiB`, in powers of 1024. A bare number is in MiB, as judges give it.
pub(super) fn parse_bytes(text: &str) -> Result<u64, Message> {
    let config = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let bytes = config.parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| message!("expected-size"))
}
