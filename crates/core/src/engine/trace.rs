//! Values that know where they came from, and what they beat.

use std::fmt;

use crate::engine::text::Place;

/// Where a value came from. Its `Display` completes "from …".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// This field of an agent's definition.
    Field(&'static str, Place),
    /// This key of a settings file.
    Setting(&'static str, Place),
    /// This command-line flag.
    Flag(&'static str, Place),
    /// This variable, set in the shell or in a settings file.
    Variable(&'static str, Place),
    /// The call that launched the agent.
    Call,
    /// The main conversation, which has it from the inner origin.
    Session(Box<Origin>),
    /// The subagent of this name, which made the call.
    Parent(String),
    /// The definition of a built-in agent.
    BuiltIn,
    /// Nothing was said, so this default holds.
    Default(&'static str),
}

impl Origin {
    pub(crate) const DEFAULT: Self = Self::Default("the default");

    /// Where the value is written, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Field(_, place) | Self::Setting(_, place) | Self::Flag(_, place) | Self::Variable(_, place) => {
                Some(place)
            }
            Self::Session(origin) => origin.place(),
            Self::Call | Self::Parent(_) | Self::BuiltIn | Self::Default(_) => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name, _) => write!(f, "the `{name}` field"),
            Self::Setting(key, _) => write!(f, "the `{key}` setting"),
            Self::Flag(name, _) | Self::Variable(name, _) => write!(f, "`{name}`"),
            Self::Call => f.write_str("the call"),
            Self::Session(origin) => write!(f, "the session ({origin})"),
            Self::Parent(name) => write!(f, "the calling agent `{name}`"),
            Self::BuiltIn => f.write_str("the built-in definition"),
            Self::Default(which) => f.write_str(which),
        }
    }
}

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
    /// What it asked for.
    pub value: String,
    /// Where it came from.
    pub origin: Origin,
    /// Why it lost.
    pub reason: String,
}

impl Beaten {
    /// Whether it only lost to a stronger candidate, and would count without that.
    pub(crate) fn is_outranked(&self) -> bool {
        self.reason.ends_with(" comes first")
    }
}

impl<T> Traced<T> {
    pub(crate) fn new(value: T, origin: Origin) -> Self {
        Self { value, origin, beaten: Vec::new() }
    }

    /// Whether it is the plain default, and nothing asked for another value.
    pub fn is_untouched(&self) -> bool {
        self.beaten.is_empty() && self.origin == Origin::DEFAULT
    }

    /// The same trace for another form of the value.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Traced<U> {
        Traced { value: change(self.value), origin: self.origin, beaten: self.beaten }
    }
}

/// Picks a value from candidates that are offered strongest first, and remembers the rest.
pub(crate) struct Contest<T> {
    winner: Option<(T, Origin)>,
    beaten: Vec<Beaten>,
}

impl<T: ToString> Contest<T> {
    pub(crate) fn new() -> Self {
        Self { winner: None, beaten: Vec::new() }
    }

    /// A candidate that wins unless an earlier one did.
    pub(crate) fn offer(&mut self, value: T, origin: Origin) {
        match &self.winner {
            Some((_, stronger)) => self.rule_out(value.to_string(), origin, format!("{stronger} comes first")),
            None => self.winner = Some((value, origin)),
        }
    }

    /// Like `offer`, but for a `Some(reason)`, which keeps the candidate from winning.
    pub(crate) fn offer_unless(&mut self, value: T, origin: Origin, reason: Option<&str>) {
        match reason {
            Some(reason) => self.rule_out(value.to_string(), origin, reason),
            None => self.offer(value, origin),
        }
    }

    /// A candidate that cannot win.
    pub(crate) fn rule_out(&mut self, value: impl Into<String>, origin: Origin, reason: impl Into<String>) {
        self.beaten.push(Beaten { value: value.into(), origin, reason: reason.into() });
    }

    /// Ends with a last candidate, which is listed as beaten only if it would have changed the value.
    pub(crate) fn or(mut self, value: T, origin: Origin) -> Traced<T>
    where
        T: PartialEq,
    {
        let (value, origin) = match self.winner.take() {
            None => (value, origin),
            Some(winner) if winner.0 == value || matches!(origin, Origin::Default(_)) => winner,
            Some(winner) => {
                self.rule_out(value.to_string(), origin, format!("{} comes first", winner.1));
                winner
            }
        };
        Traced { value, origin, beaten: self.beaten }
    }
}
