//! Reads and sets one flag of a command line, however it is spelt there.

use crate::engine::catalogue::flags::{self, Arity};
use crate::engine::session::command_line::CommandLine;
use crate::engine::shell;
use crate::engine::workspace::Workspace;

/// The flag that defines agents on the command line, for [`flag_value`] and [`set_flag`].
pub const AGENTS_FLAG_NAME: &str = flags::AGENTS;

const END_OF_FLAGS: &str = "--";

/// A command line as a row of flags and prompts, in which one can change without changing what the others mean.
pub(super) struct Arguments {
    pub(super) items: Vec<Item>,
    /// `--` and all after it.
    rest: Vec<String>,
}

#[derive(Clone)]
pub(super) enum Item {
    /// A flag under its main name, and its words as they are written.
    Flag(&'static str, Vec<String>),
    /// A flag that we do not know, with the plain words after it, which may be its values.
    Unknown(Vec<String>),
    Prompt(String),
}

impl Arguments {
    pub(super) fn read(args: &[String]) -> Self {
        let (args, rest) = args.split_at(args.iter().position(|word| word == END_OF_FLAGS).unwrap_or(args.len()));
        // A prediction passes over a flag whose value the shell fills in, but an edit must see it.
        let stand_in = |word: &String| if shell::unexpanded(word).is_some() { "x".into() } else { word.clone() };
        let command = CommandLine::read(&args.iter().map(stand_in).collect::<Vec<_>>());
        let mut known = command.given.into_iter().peekable();
        let mut items = Vec::new();
        let mut next = 0;
        while let Some(word) = args.get(next) {
            if let Some(given) = known.next_if(|given| given.indices.start == next) {
                next = given.indices.end;
                items.push(Item::Flag(given.name, args[given.indices].to_vec()));
                continue;
            }
            match items.last_mut() {
                _ if is_flag(word) => items.push(Item::Unknown(vec![word.clone()])),
                Some(Item::Unknown(words)) => words.push(word.clone()),
                _ => items.push(Item::Prompt(word.clone())),
            }
            next += 1;
        }
        Self { items, rest: rest.to_vec() }
    }

    /// A prompt moves ahead of the flags before it, if the last of them would take it for one more value.
    pub(super) fn into_words(self) -> Vec<String> {
        let mut words = Vec::new();
        let mut after_last_prompt = 0;
        let mut takes_next_word = false;
        for item in self.items {
            if let Item::Prompt(prompt) = item {
                let at = if takes_next_word { after_last_prompt } else { words.len() };
                words.insert(at, prompt);
                after_last_prompt = at + 1;
            } else {
                takes_next_word = item.takes_next_word();
                words.extend_from_slice(item.words());
            }
        }
        words.extend(self.rest);
        words
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.items.iter().any(|item| item.is(flag))
    }

    pub(super) fn has_prompt(&self) -> bool {
        self.rest.len() > 1 || self.items.iter().any(|item| matches!(item, Item::Prompt(_)))
    }

    /// One that begins like a flag goes after `--`.
    pub(super) fn add_prompt(&mut self, prompt: String) {
        if is_flag(shell::unexpanded(&prompt).map_or(&prompt, |word| word.trim_start_matches('\''))) {
            self.rest = vec![END_OF_FLAGS.into(), prompt];
        } else {
            self.items.push(Item::Prompt(prompt));
        }
    }

    pub(super) fn remove(&mut self, flag: &str) {
        self.items.retain(|item| !item.is(flag));
    }
}

impl Item {
    fn new(flag: &str, value: &str) -> Self {
        match flags::named(flag) {
            Some((name, Arity::None)) => Self::Flag(name, vec![flag.into()]),
            Some((name, _)) => Self::Flag(name, vec![flag.into(), value.into()]),
            None => Self::Unknown(vec![flag.into(), value.into()]),
        }
    }

    pub(super) fn name(&self) -> Option<&'static str> {
        match self {
            Self::Flag(name, _) => Some(name),
            Self::Unknown(_) | Self::Prompt(_) => None,
        }
    }

    pub(super) fn is(&self, flag: &str) -> bool {
        self.name() == Some(flag)
    }

    fn words(&self) -> &[String] {
        match self {
            Self::Flag(_, words) | Self::Unknown(words) => words,
            Self::Prompt(prompt) => std::slice::from_ref(prompt),
        }
    }

    pub(super) fn last_value(&self) -> &str {
        match self.words() {
            [alone] => alone.split_once('=').map_or("", |(_, inline)| inline),
            with_values => with_values.last().map_or("", String::as_str),
        }
    }

    fn takes_next_word(&self) -> bool {
        let words = self.words();
        match self.name().and_then(flags::named) {
            _ if words[0].contains('=') => false,
            Some((_, Arity::None)) => false,
            Some((_, Arity::One | Arity::Optional)) => words.len() == 1,
            Some((_, Arity::Many)) | None => true,
        }
    }
}

pub(super) fn is_flag(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

/// The value that counts for a flag, given by its main name. It is empty for a flag that takes none.
pub fn flag_value(workspace: &Workspace, flag: &str) -> Option<String> {
    Arguments::read(&workspace.args).items.iter().rfind(|item| item.is(flag)).map(|item| item.last_value().into())
}

/// Puts `value` in the place of the use of `flag` that counts. `None` removes every use. A prompt stays a prompt.
pub fn set_flag(workspace: &mut Workspace, flag: &str, value: Option<&str>) {
    let mut arguments = Arguments::read(&workspace.args);
    match (value, arguments.items.iter().rposition(|item| item.is(flag))) {
        (Some(value), Some(last)) => arguments.items[last] = Item::new(flag, value),
        (Some(value), None) => arguments.items.push(Item::new(flag, value)),
        (None, _) => arguments.remove(flag),
    }
    workspace.args = arguments.into_words();
}

/// Adds one more use of a flag, before any `--`.
pub(super) fn add_flag(workspace: &mut Workspace, flag: &str, value: &str) {
    let mut arguments = Arguments::read(&workspace.args);
    arguments.items.push(Item::new(flag, value));
    workspace.args = arguments.into_words();
}

/// Takes these as the session's arguments. `-p` among them sets the kind of session, which is then said only there.
pub(super) fn set_arguments(workspace: &mut Workspace, mut arguments: Arguments) {
    workspace.interactive = !arguments.has(flags::PRINT);
    arguments.remove(flags::PRINT);
    workspace.args = arguments.into_words();
}

/// The session's arguments, with the `-p` that its kind stands for.
pub(super) fn arguments_of(workspace: &Workspace) -> Vec<String> {
    let lacks_print = !workspace.interactive && !Arguments::read(&workspace.args).has(flags::PRINT);
    lacks_print.then(|| "-p".into()).into_iter().chain(workspace.args.iter().cloned()).collect()
}
