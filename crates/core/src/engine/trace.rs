//! Values that know where they came from, and what they beat. Causes are data, and are worded last.

mod contest;
mod loss;
mod omission;
mod origin;

use whichagent_words::{Message, Words};

pub(crate) use contest::Contest;
pub(crate) use loss::Loss;
pub(crate) use omission::Omission;
pub(crate) use origin::Fallback;
pub use origin::{Adjustment, Origin};

/// A resolved value, with its origin and the candidates that lost to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traced<T> {
    /// The value in effect.
    pub value: T,
    /// Where it came from.
    pub origin: Origin,
    /// What else was asked for, strongest first.
    pub beaten: Vec<Beaten>,
}

/// A candidate that is not in effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beaten {
    /// What it asked for: a value of Claude Code's, or words such as "a number".
    pub value: Message,
    /// Where it came from.
    pub origin: Origin,
    /// Why it lost, in words.
    pub reason: Message,
    /// Why it lost.
    pub(crate) loss: Loss,
}

impl Beaten {
    pub(crate) fn new(value: impl Words, origin: Origin, loss: Loss) -> Self {
        Self { value: value.words(), origin: origin.as_asked().clone(), reason: loss.words(), loss }
    }

    /// Whether it only lost to a stronger candidate, and would count without that.
    pub(crate) fn is_outranked(&self) -> bool {
        matches!(self.loss, Loss::Outranked(_) | Loss::SetAgain(_))
    }
}

impl<T> Traced<T> {
    pub(crate) fn new(value: T, origin: impl Into<Origin>) -> Self {
        Self { value, origin: origin.into(), beaten: Vec::new() }
    }

    /// Whether it is the plain default, and nothing asked for another value.
    pub fn is_untouched(&self) -> bool {
        self.beaten.is_empty() && self.origin == Origin::DEFAULT
    }

    /// The same trace for another form of the value.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Traced<U> {
        Traced { value: change(self.value), origin: self.origin, beaten: self.beaten }
    }

    /// The trace after a later step puts `replacement` in its place. The old value heads the beaten.
    pub(crate) fn overruled<U>(self, replacement: Traced<U>, loss: Loss) -> Traced<U>
    where
        T: Words,
    {
        let mut beaten = self.beaten;
        beaten.insert(0, Beaten::new(self.value, self.origin, loss));
        Traced { beaten, ..replacement }
    }
}
