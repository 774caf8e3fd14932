//! Reads Claude Code's arguments.

use std::ops::Range;

use super::{StartFault, StartProblem, rule};
use crate::engine::catalogue::fields::PERMISSION_MODES;
use crate::engine::catalogue::flags::{self, Arity};
use crate::engine::catalogue::{one_of, one_of_on};
use crate::engine::release::Release;
use crate::engine::shell;
use crate::engine::text::{Place, Source, Span, nearest, span_of};
use crate::engine::trace::Origin;

#[derive(Debug, Default)]
pub(crate) struct CommandLine {
    /// One argument a line. Spans count in it.
    pub(crate) text: String,
    /// Each use of a flag that Claude Code has.
    pub(crate) given: Vec<Given>,
    /// Uses of a flag whose every value the shell fills in. They count as not given.
    pub(crate) unexpanded: Vec<Given>,
    /// Flags that are not in our table, and not near any that is.
    pub(crate) unknown: Vec<Argument>,
    /// The flag or the shell's variable that turns restricted mode on.
    pub(crate) restriction: Option<Origin>,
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
        match self.text.split_once('=') {
            Some((flag, value)) if flag.starts_with("--") => (self.part(flag), Some(self.part(value))),
            _ => (self.clone(), None),
        }
    }

    fn part(&self, part: &str) -> Self {
        let start = self.span.start + span_of(&self.text, part).start;
        Self { text: part.into(), span: start..start + part.len() }
    }

    pub(crate) fn place(&self) -> Place {
        Place::new(Source::Args, self.span.clone())
    }
}

/// The arguments before a `--`, each with its place in the text that has one a line.
fn located(args: &[String]) -> Vec<Argument> {
    let (mut arguments, mut start) = (Vec::new(), 0);
    for text in args.iter().take_while(|text| *text != "--") {
        arguments.push(Argument { text: text.clone(), span: start..start + text.len() });
        start += text.len() + "\n".len();
    }
    arguments
}

/// The arguments that a flag takes as its values, of those that follow it.
fn values_of(arity: Arity, following: &[Argument]) -> &[Argument] {
    let Some((first, rest)) = following.split_first() else { return &[] };
    let count = match arity {
        Arity::None => 0,
        Arity::One => 1,
        Arity::Optional => usize::from(!first.is_flag()),
        Arity::Many => 1 + rest.iter().take_while(|argument| !argument.is_flag()).count(),
    };
    &following[..count]
}

impl CommandLine {
    /// Which arguments belong together is the same in every release.
    pub(crate) fn read(args: &[String]) -> Self {
        Self::read_on(args, Release::latest())
    }

    pub(super) fn read_on(args: &[String], release: Release) -> Self {
        let mut command = Self { text: args.join("\n"), ..Self::default() };
        let arguments = located(args);
        let mut next = 0;
        while let Some(argument) = arguments.get(next) {
            next += if argument.is_flag() { command.read_flag(&arguments, next) } else { 1 };
        }
        command.check_release(release);
        command.check_permission_modes(release);
        command.check_setting_sources();
        command
    }

    /// Returns how many arguments the flag at `index` takes up.
    fn read_flag(&mut self, arguments: &[Argument], index: usize) -> usize {
        let (flag, inline) = arguments[index].split_inline();
        let (name, arity) = match flags::named(&flag.text) {
            Some((name, arity)) if inline.is_none() || arity != Arity::None => (name, arity),
            _ => {
                self.note_unknown(flag, &arguments[index]);
                return 1;
            }
        };
        let following = if inline.is_some() { &[] } else { values_of(arity, &arguments[index + 1..]) };
        let mut values: Vec<Argument> = inline.into_iter().chain(following.iter().cloned()).collect();
        if values.is_empty() && matches!(arity, Arity::One | Arity::Many) {
            self.faults.push(StartFault::new(flag.place(), StartProblem::FlagWithoutValue(name)));
        }
        let written = values.len();
        values.retain(|value| shell::unexpanded(&value.text).is_none());
        let list = if written > 0 && values.is_empty() { &mut self.unexpanded } else { &mut self.given };
        let taken = 1 + following.len();
        list.push(Given { name, span: flag.span, values, indices: index..index + taken });
        taken
    }

    /// A flag that is near a known one is surely a slip. Any other may be one that we do not know of.
    fn note_unknown(&mut self, flag: Argument, whole: &Argument) {
        match nearest(&flag.text, flags::all().map(|(name, _)| name)) {
            Some(meant) => {
                let problem = StartProblem::MistypedFlag { typed: &whole.text, meant };
                self.faults.push(StartFault::new(flag.place(), problem));
            }
            None => self.unknown.push(flag),
        }
    }

    fn check_release(&mut self, release: Release) {
        for flag in flags::MODELLED.iter().filter(|flag| !flag.term.releases.contains(release)) {
            let place = self.origin(flag.term.name).and_then(|origin| origin.place().cloned());
            self.faults
                .extend(place.map(|it| StartFault::new(it, StartProblem::NotInRelease(flag.term.name, release))));
        }
    }

    fn check_permission_modes(&mut self, release: Release) {
        let mut faults = Vec::new();
        for mode in self.values(flags::PERMISSION_MODE) {
            if one_of(PERMISSION_MODES, &mode.text).is_none() {
                faults.push(StartFault::new(mode.place(), StartProblem::UnknownMode(&mode.text)));
            } else if one_of_on(release, PERMISSION_MODES, &mode.text).is_none() {
                faults.push(StartFault::new(mode.place(), StartProblem::NotInRelease(&mode.text, release)));
            }
        }
        self.faults.extend(faults);
    }

    fn check_setting_sources(&mut self) {
        let Some(list) = self.values(flags::SETTING_SOURCES).next_back() else { return };
        if !list.text.is_empty()
            && let Some(unknown) = list.text.split(',').find(|source| !flags::SOURCES.contains(&source.trim()))
        {
            let fault = StartFault::new(list.place(), StartProblem::UnknownSettingSource(unknown));
            self.faults.push(fault);
        }
    }

    pub(crate) fn has(&self, flag: &str) -> bool {
        self.given.iter().any(|given| given.name == flag)
    }

    /// The flag itself as an origin, if it is given.
    pub(crate) fn origin(&self, flag: &'static str) -> Option<Origin> {
        let given = self.given.iter().rfind(|given| given.name == flag)?;
        Some(Origin::Flag(flag, Place::new(Source::Args, given.span.clone())))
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

    /// What keeps Claude Code from reading `user`, `project` or `local` files.
    pub(crate) fn excludes(&self, source: &str) -> Option<Origin> {
        if self.restriction.is_some() {
            return self.restriction.clone();
        }
        let (sources, origin) = self.last(flags::SETTING_SOURCES)?;
        sources.split(',').all(|listed| listed.trim() != source).then_some(origin)
    }
}
