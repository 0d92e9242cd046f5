//! Asks the puzzle what follows from the wrong answer itself.

use itertools::Itertools;

use super::lab::Lab;
use crate::answer::unlabelled;
use crate::executor::Halt;
use crate::ranking::{Evidence, Rank};

#[expect(clippy::unnecessary_wraps, reason = "every experiment has this signature")]
pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    let run = &lab.counterexample;
    let remark = lab.instance.remark(&unlabelled(&run.answer).join(" ")).filter(|_| run.finished());
    Ok(Vec::from_iter(remark.map(|remark| Evidence::new(Rank::Remark, remark))))
}
