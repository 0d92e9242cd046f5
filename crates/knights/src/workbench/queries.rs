//! Questions about a step that generators, shrinking and diagnosis share.

use crate::rules::{Event, Hit, Push};

impl Event {
    /// The knights that the order pushed, or would have pushed if no wall had stopped them.
    pub(crate) fn push(&self) -> Option<&Push> {
        match self {
            Self::Blocked { push, .. } | Self::Moved { push, .. } => Some(push),
            Self::Start | Self::Ignored { .. } => None,
        }
    }

    pub(crate) fn hits(&self) -> &[Hit] {
        if let Self::Moved { hits, .. } = self { hits } else { &[] }
    }

    pub(crate) fn moved(&self) -> &[usize] {
        if let Self::Moved { push, .. } = self { &push.knights } else { &[] }
    }
}

impl Push {
    /// The `stopped` knights, and all who push one of them.
    pub(crate) fn held_back_by(&self, stopped: &[usize]) -> Vec<usize> {
        let mut held = stopped.to_vec();
        while let Some(contact) =
            self.contacts.iter().find(|it| held.contains(&it.pushed) && !held.contains(&it.pusher))
        {
            held.push(contact.pusher);
        }
        held
    }

    pub(crate) fn has_diamond(&self) -> bool {
        self.contacts.len() >= self.knights.len()
    }

    /// The length of the shortest chain of pushes from the ordered knight to `knight`.
    pub(crate) fn depth(&self, knight: usize) -> usize {
        let first = self.contacts.iter().find(|contact| contact.pushed == knight);
        first.map_or(0, |contact| 1 + self.depth(contact.pusher))
    }
}
