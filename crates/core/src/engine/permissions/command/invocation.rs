//! One subcommand, with the variables and wrappers in front of its program.

use crate::engine::paths;
use crate::engine::permissions::releases::{DEEP_COMMAND_CHECKS, WIDE_MATCHING};
use crate::engine::release::Releases;
use crate::engine::shell::{Command, Script, Simple, Word};

/// Variables that may be set in front of an allowed or read-only command.
#[rustfmt::skip]
const SAFE_VARIABLES: [&str; 33] = [
    "BLOCK_SIZE", "CGO_ENABLED", "CHARSET", "CI", "CLICOLOR", "COLORTERM", "COLUMNS", "DEBIAN_FRONTEND", "FORCE_COLOR",
    "GIT_TERMINAL_PROMPT", "GO111MODULE", "GOARCH", "GOEXPERIMENT", "GOOS", "GREP_COLORS", "LANG", "LANGUAGE", "LC_ALL",
    "LC_CTYPE", "LC_TIME", "LINES", "LS_COLORS", "NODE_ENV", "NO_COLOR", "PYTEST_DEBUG", "PYTEST_DISABLE_PLUGIN_AUTOLOAD",
    "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "RUST_BACKTRACE", "RUST_LOG", "TERM", "TIME_STYLE", "TZ",
];

/// Which checks see through a wrapper. Each also holds for those below it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Transparency {
    /// Deny and ask rules.
    Limits,
    /// Allow rules, and the checks of paths.
    AllowRules,
    /// The list of read-only commands.
    ReadOnlyList,
}

/// A program that runs the rest of its arguments as a command.
struct Wrapper {
    name: &'static str,
    transparency: Transparency,
    /// Its short flags that take the next word.
    valued: &'static str,
    /// How many of its own arguments come before the command, such as the duration of `timeout`.
    operands: usize,
}

const fn wrapper(name: &'static str, transparency: Transparency, valued: &'static str, operands: usize) -> Wrapper {
    Wrapper { name, transparency, valued, operands }
}

const WRAPPERS: [Wrapper; 16] = {
    use Transparency::{AllowRules, Limits, ReadOnlyList};
    [
        wrapper("builtin", ReadOnlyList, "", 0),
        wrapper("command", ReadOnlyList, "", 0),
        wrapper("noglob", ReadOnlyList, "", 0),
        wrapper("timeout", ReadOnlyList, "ks", 1),
        wrapper("nice", AllowRules, "n", 0),
        wrapper("nohup", AllowRules, "", 0),
        wrapper("stdbuf", AllowRules, "eio", 0),
        wrapper("time", AllowRules, "", 0),
        wrapper("env", Limits, "Cu", 0),
        wrapper("exec", Limits, "a", 0),
        wrapper("flock", Limits, "w", 1),
        wrapper("ionice", Limits, "cn", 0),
        wrapper("setsid", Limits, "", 0),
        wrapper("sudo", Limits, "gu", 0),
        wrapper("watch", Limits, "n", 0),
        wrapper("xargs", Limits, "ILPdn", 0),
    ]
};

/// Programs that only a rule for the exact command allows.
const COMMAND_RUNNERS: [&str; 7] = [".", "eval", "flock", "ionice", "setsid", "source", "watch"];
/// The actions with which `find` does more than find.
pub(super) const FIND_ACTIONS: [&str; 9] =
    ["-delete", "-exec", "-execdir", "-fls", "-fprint", "-fprint0", "-fprintf", "-ok", "-okdir"];

#[derive(Clone, Copy)]
pub(super) struct Invocation<'a> {
    simple: &'a Simple,
    /// The program and its arguments, without the wrappers that allow rules see through. Never empty.
    pub(super) words: &'a [Word],
    /// The shell's keyword `time` stands in front of it.
    is_timed: bool,
    /// It is inside a substitution, a subshell, a loop or the like.
    pub(super) is_nested: bool,
}

impl<'a> Invocation<'a> {
    /// `None` for a command that only assigns or redirects.
    pub(super) fn of(simple: &'a Simple) -> Option<Self> {
        let words = layers(&simple.words, Transparency::AllowRules).last()?;
        Some(Self { simple, words, is_timed: false, is_nested: false })
    }

    /// Every subcommand of a script, at any depth.
    pub(super) fn all_in(script: &'a Script) -> Vec<Self> {
        let read = |simple: &'a Simple| {
            let is_it = |command: &Command| command.as_simple().is_some_and(|it| std::ptr::eq(it, simple));
            let pipeline = script.pipelines.iter().find(|pipeline| pipeline.commands.iter().any(is_it));
            let is_timed = pipeline.is_some_and(|pipeline| pipeline.timed && is_it(&pipeline.commands[0]));
            Some(Self { is_timed, is_nested: pipeline.is_none(), ..Self::of(simple)? })
        };
        script.simple_commands().into_iter().filter_map(read).collect()
    }

    pub(super) fn program(&self) -> String {
        self.words[0].unquoted()
    }

    /// Without their quotes.
    pub(super) fn arguments(&self) -> Vec<String> {
        self.words[1..].iter().map(Word::unquoted).collect()
    }

    /// As it is written, without redirections.
    pub(super) fn text(&self) -> String {
        let assignments = self.simple.assignments.iter().map(|assignment| assignment.raw.as_str());
        assignments.chain(self.simple.words.iter().map(|word| word.raw.as_str())).collect::<Vec<_>>().join(" ")
    }

    /// Every form in which a deny or ask rule sees it: inside any wrapper, unquoted, and without the program's folder.
    /// Each comes with the releases that see it.
    pub(super) fn spellings(&self) -> Vec<(String, Releases)> {
        let plain = if self.is_nested { DEEP_COMMAND_CHECKS } else { Releases::ALL };
        let mut spellings = vec![(self.text(), plain)];
        for words in layers(&self.simple.words, Transparency::Limits) {
            let program = words[0].unquoted();
            let folder = program.len() - paths::file_name(&program).len();
            let (written, unquoted) = (written(words), words.iter().map(Word::unquoted).collect::<Vec<_>>().join(" "));
            spellings.extend([(written.clone(), plain), (written[folder..].into(), DEEP_COMMAND_CHECKS)]);
            spellings.extend([(unquoted[folder..].into(), WIDE_MATCHING), (unquoted, WIDE_MATCHING)]);
        }
        spellings
    }

    /// Every form in which an allow rule sees it.
    pub(super) fn spellings_to_allow(&self) -> Vec<String> {
        let mut spellings = vec![self.text()];
        if self.has_safe_environment() {
            spellings.extend(layers(&self.simple.words, Transparency::AllowRules).map(written));
            if let [program, command @ ..] = self.words
                && program.raw == "xargs"
                && command.first().is_some_and(|word| !word.raw.starts_with('-'))
            {
                spellings.push(written(command));
            }
        }
        spellings
    }

    /// The `cat` of `"$(cat <<'EOF' … EOF)"`, which Claude Code takes for plain text.
    pub(super) fn only_passes_text(&self) -> bool {
        self.is_nested && self.text() == "cat"
    }

    pub(super) fn has_safe_environment(&self) -> bool {
        self.simple.assignments.iter().all(|assignment| SAFE_VARIABLES.contains(&assignment.name.as_str()))
    }

    /// Whether nothing stands in front of the program.
    pub(super) fn is_unwrapped(&self) -> bool {
        !self.is_timed && self.simple.assignments.is_empty() && self.simple.words.len() == self.words.len()
    }

    pub(super) fn has_timeout(&self) -> bool {
        layers(&self.simple.words, Transparency::ReadOnlyList).any(|words| words[0].raw == "timeout")
    }

    /// Whether all that stands in front of the program leaves a read-only command read-only.
    pub(super) fn is_harmlessly_wrapped(&self) -> bool {
        let innermost = layers(&self.simple.words, Transparency::ReadOnlyList).last();
        !self.is_timed && self.has_safe_environment() && innermost.is_some_and(|words| words.len() == self.words.len())
    }

    /// Whether it runs commands that Claude Code cannot see, so that a wildcard does not allow it.
    pub(super) fn runs_other_commands(&self) -> bool {
        let (program, arguments) = (self.program(), self.arguments());
        match program.as_str() {
            "find" => arguments.iter().any(|argument| FIND_ACTIONS.contains(&argument.as_str())),
            "awk" => arguments.iter().any(|argument| argument.contains("system(")),
            _ => COMMAND_RUNNERS.contains(&program.as_str()),
        }
    }
}

/// The program without its quotes, and the arguments as they are written.
fn written(words: &[Word]) -> String {
    let arguments = words[1..].iter().map(|word| word.raw.clone());
    [words[0].unquoted()].into_iter().chain(arguments).collect::<Vec<_>>().join(" ")
}

/// `words`, and then what is inside each wrapper in turn. None is empty.
fn layers(words: &[Word], seen_by: Transparency) -> impl Iterator<Item = &[Word]> {
    std::iter::successors(Some(words).filter(|words| !words.is_empty()), move |words| unwrap(words, seen_by))
}

/// The command that the wrapper at the start of `words` runs.
pub(super) fn unwrap(words: &[Word], seen_by: Transparency) -> Option<&[Word]> {
    let (program, mut rest) = words.split_first()?;
    let wrapper = WRAPPERS.iter().find(|it| it.name == program.raw && it.transparency >= seen_by)?;
    while let Some(flag) = rest.first().and_then(|word| word.raw.strip_prefix('-')) {
        // `command -v` looks a program up.
        if wrapper.name == "command" && flag.contains(['v', 'V']) {
            return None;
        }
        let takes_next = flag.len() == 1 && wrapper.valued.contains(flag);
        rest = rest.get(if takes_next { 2.. } else { 1.. })?;
    }
    rest = rest.get(wrapper.operands..)?;
    if seen_by == Transparency::Limits {
        rest = &rest[rest.iter().take_while(|word| word.raw.contains('=')).count()..];
    }
    (!rest.is_empty()).then_some(rest)
}
