//! What a person reads, as an id with arguments that is put into words only when it is shown.
//!
//! Each crate keeps its wording in a [Fluent](https://projectfluent.org) file, `locales/en.ftl`,
//! and declares it as `static CATALOGUE` at its root, where [`message!`](crate::message!) and
//! [`phrase!`](crate::phrase!) look for it. No catalogue is parsed until a message is shown.

mod catalogue;
mod macros;
mod render;

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::FluentValue;

pub use self::catalogue::Catalogue;
use crate::{Dir, Pos};

/// A sentence or a label. It displays in English.
///
/// Any string converts into a message that is shown as it is, which suits a program's own output.
#[derive(Clone, Debug)]
pub struct Message(Content);

#[derive(Clone, Debug)]
enum Content {
    Entry { catalogue: &'static Catalogue, id: &'static str, args: Box<[(&'static str, Arg)]> },
    Verbatim(String),
}

impl Message {
    /// The entry `id` of `catalogue`. [`message!`](crate::message!) is the short way to say this.
    pub fn new<const N: usize>(
        catalogue: &'static Catalogue,
        id: &'static str,
        args: [(&'static str, Arg); N],
    ) -> Self {
        Self(Content::Entry { catalogue, id, args: args.into() })
    }

    /// Its id in its catalogue, unless it was made from a string.
    pub fn id(&self) -> Option<&'static str> {
        match self.0 {
            Content::Entry { id, .. } => Some(id),
            Content::Verbatim(_) => None,
        }
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self(Content::Verbatim(text.into()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Entry { catalogue, id, args } => {
                let args = args.iter().map(|(name, arg)| (*name, arg.value()));
                f.pad(&render::english(catalogue, id, &args.collect()))
            }
            Content::Verbatim(text) => f.pad(text),
        }
    }
}

/// Messages are equal when they read the same.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Message {}

impl std::error::Error for Message {}

/// A value in a message.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Arg {
    /// A number, which may choose between a singular and a plural.
    Number(i64),
    /// A name, a position or other text that goes in as it is.
    Text(Cow<'static, str>),
    /// Another message.
    Message(Box<Message>),
    /// Items that read "1, 2 and 3".
    List(Box<[Arg]>),
    /// Items with a sign between them, such as " + ".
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
            None => crate::message!("bytes", count).into(),
        }
    }

    fn value(&self) -> FluentValue<'_> {
        let join =
            |items: &[Self], sign| items.iter().map(Self::to_string).collect::<Vec<_>>().join(sign);
        match self {
            // Fluent's numbers are `f64`, which would round a larger one.
            Self::Number(number) if number.unsigned_abs() < 1 << 53 => number.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Text(text) => text.as_ref().into(),
            Self::Message(message) => message.to_string().into(),
            Self::List(items) => match &items[..] {
                [rest @ .., last] if !rest.is_empty() => {
                    let (rest, last) = (join(rest, ", "), last.clone());
                    crate::message!("list", rest, last).to_string().into()
                }
                short => join(short, "").into(),
            },
            Self::Joined(sign, items) => join(items, sign).into(),
        }
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value() {
            FluentValue::String(text) => f.pad(&text),
            FluentValue::Number(number) => f.pad(&number.as_string()),
            _ => Ok(()),
        }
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
args_from!(text: &'static str, String => Self::Text(text.into()));
args_from!(value: char, Pos, Dir => value.to_string().into());
args_from!(message: Message => Self::Message(Box::new(message)));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message;

    #[test]
    fn lists_of_every_length_read_well() {
        let lists = [0, 1, 2, 3].map(|length| Arg::list(1..=length).to_string());
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    }

    #[test]
    fn arguments_stay_exact_and_stay_text() {
        let message = message!("list", rest = i64::MAX - 1, last = "{ $rest }\n");
        assert_eq!(message.to_string(), "9223372036854775806 and { $rest }\n");
    }
}
