//! The values that go into a message.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::FluentValue;

use super::{Catalogue, Locale, Message};
use crate::{Dir, Pos, message};

/// A value in a message.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Arg {
    /// A number, which may choose between a singular and a plural.
    Number(i64),
    /// A name, a position or other text that goes in as it is.
    Text(Cow<'static, str>),
    /// The result of [`phrase!`](crate::phrase!), which is translated. Every `&'static str` is
    /// treated as a phrase, since text from a user is never static.
    Phrase(&'static str),
    /// Another message.
    Message(Box<Message>),
    /// Items that are shown as a list: "1, 2 and 3".
    List(Box<[Arg]>),
    /// Items with a separator between them, such as " + ".
    Joined(&'static str, Box<[Arg]>),
}

impl Arg {
    /// An [`Arg::List`] of `items`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// An [`Arg::Joined`] of `items`.
    pub fn joined(sign: &'static str, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Joined(sign, items.into_iter().map(Into::into).collect())
    }

    /// An amount of memory, in the largest unit that states it exactly.
    pub fn bytes(count: u64) -> Self {
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        match units.into_iter().find(|&(bits, _)| count.trailing_zeros() >= bits) {
            Some((bits, unit)) => format!("{} {unit}", count >> bits).into(),
            None => message!("bytes", count).into(),
        }
    }

    /// Converts this argument for Fluent. `home` is the catalogue of the message that contains it.
    pub(super) fn value(&self, locale: Locale, home: Option<&Catalogue>) -> FluentValue<'_> {
        let join = |items: &[Self], sign| {
            items.iter().map(|it| it.text(locale, home)).collect::<Vec<_>>().join(sign)
        };
        match self {
            // Fluent's numbers are `f64`, which would round a larger one.
            Self::Number(number) if number.unsigned_abs() < 1 << 53 => number.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Text(text) => text.as_ref().into(),
            Self::Phrase(english) => locale.phrase_within(home, english).into(),
            Self::Message(message) => message.render(locale).into(),
            Self::List(items) => match &items[..] {
                [rest @ .., last] if !rest.is_empty() => {
                    let (rest, last) = (join(rest, ", "), last.text(locale, home));
                    message!("list", rest, last).render(locale).into()
                }
                short => join(short, "").into(),
            },
            Self::Joined(sign, items) => join(items, sign).into(),
        }
    }

    fn text(&self, locale: Locale, home: Option<&Catalogue>) -> String {
        match self.value(locale, home) {
            FluentValue::String(text) => text.into(),
            FluentValue::Number(number) => number.as_string().into(),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Locale::default(), None))
    }
}

macro_rules! args_from {
    ($value:ident: $($kind:ty),+ => $arg:expr) => {$(
        impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        }
    )+};
}

args_from!(number: u8, i32, u32 => Self::Number(number.into()));
args_from!(number: i64 => Self::Number(number));
args_from!(number: u64, usize => match i64::try_from(number) {
    Ok(number) => Self::Number(number),
    Err(_) => number.to_string().into(),
});
args_from!(text: String => Self::Text(text.into()));
args_from!(text: &'static str => Self::Phrase(text));
args_from!(value: char, Pos => value.to_string().into());
args_from!(dir: Dir => Self::from(match dir {
    Dir::Up => message!("up"),
    Dir::Right => message!("right"),
    Dir::Down => message!("down"),
    Dir::Left => message!("left"),
}));
args_from!(message: Message => Self::Message(Box::new(message)));
