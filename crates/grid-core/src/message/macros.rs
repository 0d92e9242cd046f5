//! Short ways to name an entry of the calling crate's catalogue.

/// A [`Message`](crate::Message) from the calling crate's catalogue, as in
/// `message!("falls", knight = 3, health)`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(&crate::CATALOGUE, $id, [
            $((stringify!($name), $crate::Arg::from($crate::message!(@value $name $($value)?)))),*
        ])
    };
}

/// The text of an entry with no arguments, for a table of constants: `phrase!("rule-1")`.
///
/// It is English. [`Locale::phrase`](crate::Locale::phrase) translates it, and so does a message
/// that takes it as an argument.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! phrase {
    ($id:literal) => {
        const { crate::CATALOGUE.phrase($id) }
    };
}
