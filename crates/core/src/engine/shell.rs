//! Reads shell commands by their syntax, as bash does. Nothing is expanded or run.
//!
//! brush-parser splits the text and finds its commands. What it returns is boiled down to the few types here.

mod guard;
mod reader;
#[cfg(test)]
mod tests;
mod word;

use whichagent_words::{Message, Words};

pub(crate) use word::{Part, SubstitutionKind, Word};

/// Reads a command line or a whole script.
pub(crate) fn parse(text: &str) -> Result<Script, ShellError> {
    reader::Reader::new().script(text)
}

/// `word`, quoted so that sh, bash and zsh pass it on as it is.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_/".contains(&byte);
    if !word.is_empty() && word.bytes().all(is_plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

pub(crate) fn is_variable_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

/// The rest of a path that begins with `~/`. With a space in it, the text may be a prompt instead.
pub(crate) fn below_home(text: &str) -> Option<&str> {
    text.strip_prefix("~/").filter(|path| !path.contains(char::is_whitespace))
}

/// How a workspace holds an argument or a variable that the shell fills in: `"$MODE"` is `{shell:"$MODE"}`.
/// Its value is unknown, so a prediction goes on without it.
pub(crate) fn mark_unexpanded(written: &str) -> String {
    format!("{{shell:{written}}}")
}

/// The word that [`mark_unexpanded`] was given, if `value` is such a mark.
pub(crate) fn unexpanded(value: &str) -> Option<&str> {
    value.strip_prefix("{shell:")?.strip_suffix('}')
}

/// Why a text cannot be read. Its words are a clause in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShellError {
    TooLong,
    /// It may be valid, but it is nested too deeply or has a form that the parser is known to misread.
    TooComplex,
    OpenQuote,
    OpenHeredoc,
    Syntax,
}

impl Words for ShellError {
    fn words(&self) -> Message {
        match self {
            Self::TooLong => say!(shell_too_long, limit = guard::MAX_BYTES >> 10),
            Self::TooComplex => say!(shell_too_complex),
            Self::OpenQuote => say!(shell_open_quote),
            Self::OpenHeredoc => say!(shell_open_heredoc),
            Self::Syntax => say!(shell_syntax),
        }
    }
}

/// Pipelines, in the order in which they are written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Script {
    pub(crate) pipelines: Vec<Pipeline>,
}

impl Script {
    /// Every command at any depth. What a command's words run comes before it, and its bodies come after it.
    pub(crate) fn commands(&self) -> Vec<&Command> {
        let mut found = Vec::new();
        for command in self.pipelines.iter().flat_map(|pipeline| &pipeline.commands) {
            found.extend(command.words().into_iter().flat_map(Word::scripts).flat_map(Self::commands));
            found.push(command);
            if let Command::Compound(compound) = command {
                found.extend(compound.bodies.iter().flat_map(Self::commands));
            }
        }
        found
    }

    /// The simple ones among [`Self::commands`].
    pub(crate) fn simple_commands(&self) -> Vec<&Simple> {
        self.commands().into_iter().filter_map(Command::as_simple).collect()
    }
}

/// One command, or several that are joined by `|`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pipeline {
    pub(crate) joint: Joint,
    pub(crate) commands: Vec<Command>,
    /// Its chain ends in `&`.
    pub(crate) background: bool,
    /// It starts with `!`.
    pub(crate) negated: bool,
    /// It starts with `time`.
    pub(crate) timed: bool,
}

/// How a pipeline follows the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joint {
    /// It is the first, or it comes after `;`, `&` or a line break.
    Sequence,
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Simple(Simple),
    Compound(Compound),
}

impl Command {
    pub(crate) fn as_simple(&self) -> Option<&Simple> {
        match self {
            Self::Simple(simple) => Some(simple),
            Self::Compound(_) => None,
        }
    }

    pub(crate) fn redirects(&self) -> &[Redirect] {
        match self {
            Self::Simple(simple) => &simple.redirects,
            Self::Compound(compound) => &compound.redirects,
        }
    }

    /// Its own words: the values of assignments, the arguments and the targets of redirections.
    pub(crate) fn words(&self) -> Vec<&Word> {
        let (assignments, words) = match self {
            Self::Simple(simple) => (&simple.assignments[..], &simple.words),
            Self::Compound(compound) => (&[][..], &compound.words),
        };
        let values = assignments.iter().map(|assignment| &assignment.value);
        values.chain(words).chain(self.redirects().iter().map(|redirect| &redirect.target)).collect()
    }
}

/// Such as `X=1 git diff > out`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Simple {
    /// Those before the program. `export X=1` has none: there it is a word.
    pub(crate) assignments: Vec<Assignment>,
    /// The program and its arguments. There are none if the command only assigns or redirects.
    pub(crate) words: Vec<Word>,
    pub(crate) redirects: Vec<Redirect>,
}

impl Simple {
    /// The program and its arguments as they are written, with one space between them.
    pub(crate) fn text(&self) -> String {
        self.words.iter().map(|word| word.raw.as_str()).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub(crate) name: String,
    /// It is never literal for an array, an element of one, or `+=`.
    pub(crate) value: Word,
    /// `NAME=value`, as it is written.
    pub(crate) raw: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Compound {
    pub(crate) kind: CompoundKind,
    /// What a `for` runs over, the subject and patterns of a `case`, the operands of a test, or an arithmetic expression.
    pub(crate) words: Vec<Word>,
    /// Conditions and bodies, in the order in which they are written.
    pub(crate) bodies: Vec<Script>,
    pub(crate) redirects: Vec<Redirect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CompoundKind {
    /// `( … )`
    Subshell,
    /// `{ …; }`
    Group,
    If,
    /// The variable is empty in `for (( …; …; … ))`.
    For {
        variable: String,
    },
    /// `while` or `until`.
    While,
    Case,
    /// A definition, which runs nothing yet.
    Function {
        name: String,
    },
    /// `[[ … ]]`
    Test,
    /// `(( … ))`
    Arithmetic,
    Coprocess,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Redirect {
    /// The number in front, as in `2>`.
    pub(crate) fd: Option<i32>,
    pub(crate) kind: RedirectKind,
    /// A file, a descriptor, or the text of a heredoc or here-string.
    pub(crate) target: Word,
}

impl Redirect {
    /// Whether it says what the command reads.
    pub(crate) fn is_input(&self) -> bool {
        matches!(self.kind, RedirectKind::Read | RedirectKind::Heredoc | RedirectKind::HereString)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RedirectKind {
    Read,
    /// `>`, `>|`, `&>`, or `>&` before a file's name.
    Write,
    /// `>>` or `&>>`.
    Append,
    /// `<>`
    ReadWrite,
    /// Such as `2>&1` or `>&-`.
    Duplicate,
    Heredoc,
    /// `<<<`
    HereString,
}
