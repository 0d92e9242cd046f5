//! An error and its causes, as one message.

use std::error::Error;

use grid_core::{Arg, Message, message};
use grid_io::system;

/// `error` and its causes, with colons between them.
pub fn describe(error: &anyhow::Error) -> Message {
    // `chain` hides the type of a context, and `downcast_ref` finds only the outermost `Message`.
    let context = error.downcast_ref::<Message>();
    let describe_one = |cause: &(dyn Error + 'static)| {
        let english = cause.to_string();
        let context = context.filter(|it| it.to_string() == english);
        let message = cause.downcast_ref().or(context).cloned();
        message.or_else(|| cause.downcast_ref().map(system::describe)).unwrap_or(english.into())
    };
    message!("causes", all = Arg::joined(": ", error.chain().map(describe_one)))
}
