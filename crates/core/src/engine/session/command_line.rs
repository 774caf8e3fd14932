//! Reads Claude Code's arguments.

use std::ops::Range;

use super::{StartFault, rule};
use crate::engine::catalogue::fields::PERMISSION_MODES;
use crate::engine::catalogue::flags::{self, Arity};
use crate::engine::catalogue::one_of;
use crate::engine::text::{ARGS, Place, Span, nearest, span_of};
use crate::engine::trace::Origin;

#[derive(Debug)]
pub(crate) struct CommandLine {
    /// One argument a line. Spans count in it.
    pub(crate) text: String,
    /// Each use of a flag that Claude Code has.
    pub(crate) given: Vec<Given>,
    /// Flags that are not in our table, and not near any that is.
    pub(crate) unknown: Vec<Argument>,
    pub(crate) faults: Vec<StartFault>,
}

#[derive(Debug)]
pub(crate) struct Given {
    /// The flag's main name.
    pub(crate) name: &'static str,
    pub(crate) span: Span,
    pub(crate) values: Vec<Argument>,
    /// Which arguments it takes up, with its values.
    pub(crate) indices: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub(crate) text: String,
    pub(crate) span: Span,
}

impl Argument {
    fn is_flag(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with('-')
    }

    /// `--flag=value` as two.
    fn split_inline(&self) -> (Self, Option<Self>) {
        match self.text.split_once('=').filter(|_| self.text.starts_with("--")) {
            Some((flag, value)) => (self.part(flag), Some(self.part(value))),
            None => (self.clone(), None),
        }
    }

    fn part(&self, part: &str) -> Self {
        let start = self.span.start + span_of(&self.text, part).start;
        Self { text: part.into(), span: start..start + part.len() }
    }

    pub(crate) fn place(&self) -> Place {
        Place::new(ARGS, self.span.clone())
    }
}

impl CommandLine {
    pub(crate) fn read(args: &[String]) -> Self {
        let mut command = Self { text: args.join("\n"), given: Vec::new(), unknown: Vec::new(), faults: Vec::new() };
        let located = args.iter().scan(0, |start, text| {
            let span = *start..*start + text.len();
            *start = span.end + 1;
            Some(Argument { text: text.clone(), span })
        });
        let arguments: Vec<Argument> = located.take_while(|argument| argument.text != "--").collect();
        let mut next = 0;
        while let Some(argument) = arguments.get(next) {
            next += if argument.is_flag() { command.read_flag(&arguments, next) } else { 1 };
        }
        command.check_values();
        command
    }

    /// Returns how many arguments the flag at `index` takes up.
    fn read_flag(&mut self, arguments: &[Argument], index: usize) -> usize {
        let (flag, inline) = arguments[index].split_inline();
        let known = flags::named(&flag.text).filter(|(_, arity)| inline.is_none() || *arity != Arity::None);
        let Some((name, arity)) = known else {
            match nearest(&flag.text, flags::all().map(|(name, _)| name)) {
                Some(near) => {
                    self.fail(&flag, format!("`{}` is not a flag, though `{near}` is", arguments[index].text))
                }
                None => self.unknown.push(flag),
            }
            return 1;
        };
        let rest = &arguments[index + 1..];
        let plain = |from: usize| rest.iter().skip(from).take_while(|argument| !argument.is_flag()).count();
        let taken = match arity {
            _ if inline.is_some() => 0,
            Arity::None => 0,
            Arity::One => rest.len().min(1),
            Arity::Optional => plain(0).min(1),
            Arity::Many => rest.len().min(1) + plain(1),
        };
        let values: Vec<Argument> = inline.into_iter().chain(rest[..taken].iter().cloned()).collect();
        if values.is_empty() && matches!(arity, Arity::One | Arity::Many) {
            self.fail(&flag, format!("`{name}` has no value"));
        }
        self.given.push(Given { name, span: flag.span, values, indices: index..index + 1 + taken });
        1 + taken
    }

    fn check_values(&mut self) {
        let is_mode = |mode: &&Argument| one_of(PERMISSION_MODES, &mode.text).is_some();
        for mode in self.values(flags::PERMISSION_MODE).filter(|mode| !is_mode(mode)).cloned().collect::<Vec<_>>() {
            self.fail(&mode, format!("`{}` is not a permission mode", mode.text));
        }
        let sources = self.values(flags::SETTING_SOURCES).next_back().filter(|list| !list.text.is_empty()).cloned();
        if let Some(sources) = sources
            && let Some(bad) = sources.text.split(',').find(|source| !flags::SOURCES.contains(&source.trim()))
        {
            self.fail(&sources, format!("`{bad}` is not a setting source: those are `user`, `project` and `local`"));
        }
    }

    fn fail(&mut self, at: &Argument, reason: String) {
        self.faults.push(StartFault { place: at.place(), reason });
    }

    pub(crate) fn has(&self, flag: &str) -> bool {
        self.given.iter().any(|given| given.name == flag)
    }

    /// The flag itself as an origin, if it is given.
    pub(crate) fn origin(&self, flag: &'static str) -> Option<Origin> {
        let given = self.given.iter().rfind(|given| given.name == flag)?;
        Some(Origin::Flag(flag, Place::new(ARGS, given.span.clone())))
    }

    /// The values of every use of a flag, in order.
    pub(crate) fn values<'a>(&'a self, flag: &'a str) -> impl DoubleEndedIterator<Item = &'a Argument> {
        self.given.iter().filter(move |given| given.name == flag).flat_map(|given| &given.values)
    }

    /// The value that counts, for a flag that takes one.
    pub(crate) fn last(&self, flag: &'static str) -> Option<(&str, Origin)> {
        self.values(flag).next_back().map(|value| (value.text.as_str(), Origin::Flag(flag, value.place())))
    }

    /// Each name in a flag's lists of tools.
    pub(crate) fn names(&self, flag: &'static str) -> impl Iterator<Item = (&str, Origin)> {
        self.values(flag).flat_map(move |list| {
            rule::split(&list.text).map(move |name| (name, Origin::Flag(flag, list.part(name).place())))
        })
    }

    /// The flag that keeps Claude Code from reading `user`, `project` or `local` files.
    pub(crate) fn excludes(&self, source: &str) -> Option<Origin> {
        let (sources, origin) = self.last(flags::SETTING_SOURCES)?;
        sources.split(',').all(|listed| listed.trim() != source).then_some(origin)
    }
}
