//! Finds the command that starts Claude Code in a script, and what that command is given.

use std::collections::BTreeMap;

use whichagent_words::{Message, Words};

use super::variables::Variables;
use super::{powershell, snippet};
use crate::edit::args::{Arguments, Item, is_flag};
use crate::edit::quoting::{PROGRAM, shown_value};
use crate::edit::{EditError, listed};
use crate::engine::catalogue::flags;
use crate::engine::shell::{self, Command, CompoundKind, Joint, Pipeline, Script, ShellError, Simple, Word};
use crate::engine::text::span_of;

const PACKAGE: &str = "@anthropic-ai/claude-code";
/// Words that run the command after them. The last three begin a line of a workflow or a Dockerfile.
#[rustfmt::skip]
const WRAPPERS: &[&str] = &[
    "env", "timeout", "gtimeout", "time", "nohup", "nice", "stdbuf", "caffeinate", "exec", "command", "sudo", "xargs",
    "npx", "bunx", "pnpx", "npm", "pnpm", "yarn", "bun", "dlx", "x", "-", "run:", "RUN",
];
const SHELLS: [&str; 3] = ["sh", "bash", "zsh"];
/// First arguments with which `claude` starts no session.
#[rustfmt::skip]
const NO_SESSION: &[&str] = &[
    "agents", "auth", "config", "doctor", "install", "mcp", "plugin", "plugins", "setup-token", "update", "upgrade",
    "--help", "-h", "--version", "-v",
];

/// One start of Claude Code.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Invocation {
    pub(super) args: Vec<String>,
    pub(super) env: BTreeMap<String, String>,
    /// What is not taken, or not known. Each is a sentence.
    pub(super) notes: Vec<Message>,
}

type Found = Option<Result<Invocation, EditError>>;

/// The first session that the text starts, or else why none could be read. `None` if it does not run `claude`.
pub(super) fn find(text: &str) -> Found {
    const MOST_BLOCKS: usize = 20;
    let mut first_fault = None;
    for block in snippet::code_blocks(text).into_iter().filter(|block| block.contains(PROGRAM)).take(MOST_BLOCKS) {
        let indented = with_margin(text, block);
        let mut scripts = snippet::workflow_scripts(indented);
        // A heredoc or a here-string must end at the margin, so it is only readable without an article's indentation.
        scripts.extend([block.into(), snippet::without_margin(indented)]);
        scripts.dedup();
        for script in &scripts {
            match find_in_script(script) {
                Some(Ok(invocation)) => return Some(Ok(invocation)),
                fault => first_fault = first_fault.or(fault),
            }
        }
    }
    first_fault
}

/// `block` with the spaces before its first line, which YAML needs.
fn with_margin<'a>(text: &'a str, block: &str) -> &'a str {
    let start = span_of(text, block).start;
    &text[text[..start].trim_end_matches(' ').len()..start + block.len()]
}

fn find_in_script(text: &str) -> Found {
    let mut text = snippet::without_prompt_signs(text);
    if powershell::is_evident(&text) {
        text = powershell::to_posix(&text);
    }
    match shell::parse(&text) {
        Ok(script) => {
            Search::through(&script).or_else(|| typographic_fault(&text).filter(|_| has_flag(&text)).map(Err))
        }
        Err(cause) => before_the_fault(&text).or_else(|| after_the_fault(&text)).or_else(|| {
            let fault = typographic_fault(&text).unwrap_or_else(|| unreadable(cause, &text));
            has_flag(&text).then_some(Err(fault))
        }),
    }
}

/// A shell runs the lines before the one that it cannot read. In a transcript, that one is the command's output.
fn before_the_fault(text: &str) -> Found {
    const MOST_LINES: usize = 30;
    const MOST_BYTES: usize = 16 << 10;
    let line_ends = text.match_indices('\n').map(|(end, _)| end).take(MOST_LINES).take_while(|end| *end < MOST_BYTES);
    let starts = line_ends.map(|end| &text[..end]).filter(|start| !start.ends_with('\\'));
    starts.filter_map(|start| shell::parse(start).ok()).find_map(|script| Search::through(&script))
}

/// A long script may hold syntax that the parser lacks, far above a command that is plain enough.
fn after_the_fault(text: &str) -> Found {
    let is_start = |line: &&str| line.split_whitespace().next().is_some_and(is_claude) && has_flag(line);
    let start = text.lines().skip(1).find(is_start).map(|line| span_of(text, line).start)?;
    let mut invocation = before_the_fault(&format!("{}\n", &text[start..]))?.ok()?;
    invocation.notes.push(say!(invocation_lines_above_unread));
    Some(Ok(invocation))
}

/// Whether `claude` stands before a flag, which is all that can be told of text that no shell reads.
fn has_flag(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().filter(|word| !matches!(*word, "\\" | "`")).collect();
    words.windows(2).any(|pair| is_claude(pair[0].rsplit('(').next().unwrap_or_default()) && is_flag(pair[1]))
}

fn unreadable(cause: ShellError, text: &str) -> EditError {
    let is_placeholder = |word: &&str| word.len() < 40 && word.starts_with('<') && word.ends_with('>');
    let is_rule = |word: &str| word.split_once('(').is_some_and(|(tool, _)| tool.starts_with(char::is_uppercase));
    let placeholder = text.lines().filter(|line| has_flag(line)).flat_map(str::split_whitespace).find(is_placeholder);
    EditError(match (cause, listed(placeholder)) {
        (ShellError::Syntax, Some(placeholder)) => say!(invocation_placeholder, cause, placeholder),
        (ShellError::Syntax, None) if text.split_whitespace().any(is_rule) => {
            say!(invocation_unquoted_rule, cause)
        }
        _ => cause.words(),
    })
}

/// Word processors and web pages put these in the place of what a shell needs.
fn typographic_fault(text: &str) -> Option<EditError> {
    if text.contains("\u{a0}-") {
        return Some(EditError(say!(invocation_no_break_spaces)));
    }
    text.split_whitespace().any(is_typographic).then(typographic)
}

fn is_typographic(word: &str) -> bool {
    word.starts_with(['‘', '“']) || (word.starts_with(['–', '—']) && word.chars().count() > 1)
}

fn typographic() -> EditError {
    EditError(say!(invocation_typographic))
}

fn is_claude(word: &str) -> bool {
    let file = word.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_package = word.strip_prefix(PACKAGE).is_some_and(|version| version.is_empty() || version.starts_with('@'));
    is_package || matches!(file.strip_prefix(PROGRAM), Some("" | ".exe" | ".cmd"))
}

/// Goes through a script in the order in which it runs.
#[derive(Default)]
struct Search {
    variables: Variables,
    first: Found,
    sessions: usize,
    /// The script does more than set variables and start Claude Code.
    does_more: bool,
    /// How many `sh -c` enclose the place.
    shells: usize,
    /// The text that `cat <<EOF |` gives the command at hand.
    piped: Option<String>,
}

impl Search {
    fn through(script: &Script) -> Found {
        let mut search = Self::default();
        search.script(script);
        let mut invocation = match search.first? {
            Ok(invocation) => invocation,
            fault => return Some(fault),
        };
        if search.sessions > 1 {
            invocation.notes.insert(0, say!(invocation_first_of_several, count = search.sessions));
        } else if search.does_more {
            invocation.notes.insert(0, say!(invocation_only_command_kept));
        }
        Some(Ok(invocation))
    }

    fn script(&mut self, script: &Script) {
        let mut condition_began = None;
        let mut previous = None;
        for pipeline in &script.pipelines {
            if let Some(checkpoint) = condition_began.take_if(|_| pipeline.joint != Joint::And) {
                self.variables.doubt_since(checkpoint);
            }
            if pipeline.joint == Joint::Or || (pipeline.joint == Joint::And && previous.is_some_and(is_a_test)) {
                condition_began.get_or_insert(self.variables.checkpoint());
            }
            self.pipeline(pipeline);
            previous = Some(pipeline);
        }
        if let Some(checkpoint) = condition_began {
            self.variables.doubt_since(checkpoint);
        }
    }

    fn pipeline(&mut self, pipeline: &Pipeline) {
        let mut piped = None;
        for command in &pipeline.commands {
            let outer = std::mem::replace(&mut self.piped, piped);
            self.command(command);
            self.piped = outer;
            piped = self.variables.output(command);
        }
    }

    /// A script that may not run, or whose variables end with it.
    fn inner_script(&mut self, script: &Script) {
        let checkpoint = self.variables.checkpoint();
        self.script(script);
        self.variables.doubt_since(checkpoint);
    }

    fn command(&mut self, command: &Command) {
        let (sessions, did_more) = (self.sessions, self.does_more);
        command.words().into_iter().flat_map(Word::scripts).for_each(|script| self.inner_script(script));
        // A substitution stays in its word, unless it is what starts the session.
        self.does_more = did_more || self.sessions > sessions;
        match command {
            Command::Simple(simple) => self.simple(simple),
            Command::Compound(compound) => {
                self.does_more = true;
                if let CompoundKind::For { variable } = &compound.kind {
                    self.variables.set_unknown(variable);
                }
                compound.bodies.iter().for_each(|body| self.inner_script(body));
            }
        }
    }

    fn simple(&mut self, command: &Simple) {
        let Some((program, arguments)) = command.words.split_first() else {
            for assignment in &command.assignments {
                let value = self.variables.value(&assignment.value);
                self.variables.set(&assignment.name, value);
            }
            return;
        };
        match program.raw.as_str() {
            "export" => self.declare(arguments, true),
            "declare" | "typeset" | "local" | "readonly" => {
                self.declare(arguments, arguments.iter().any(|word| is_flag(&word.raw) && word.raw.contains('x')));
            }
            "unset" => arguments.iter().for_each(|name| self.variables.unset(&name.raw)),
            "read" => self.read(command),
            "set" => {}
            _ => self.run(command),
        }
    }

    fn declare(&mut self, arguments: &[Word], exports: bool) {
        for word in arguments {
            let name = word.raw.split('=').next().unwrap_or_default();
            if let Some((name, value)) = self.variables.assignment(word) {
                self.variables.set(name, value);
            }
            if exports {
                self.variables.export(name);
            }
        }
    }

    /// `read -r -d '' NAME <<'EOF'` is a common way to hold JSON. What any other `read` gets is unknown.
    fn read(&mut self, command: &Simple) {
        let reads_all = command.words.iter().any(|word| is_flag(&word.raw) && word.raw.ends_with('d'));
        for name in command.words[1..].iter().map(|word| &word.raw).filter(|name| shell::is_variable_name(name)) {
            match self.variables.input(command).filter(|_| reads_all) {
                Some(text) => self.variables.set(name, text),
                None => self.variables.set_unknown(name),
            }
        }
    }

    fn run(&mut self, command: &Simple) {
        const MOST_SHELLS: usize = 2;
        let (wrappers, words) = command.words.split_at(wrapper_length(&command.words));
        let program = words.first().map(|word| self.variables.value(word)).unwrap_or_default();
        if is_claude(shown_value(&program).trim_end_matches('"')) {
            return self.claude(command, wrappers, &words[1..]);
        }
        self.does_more = true;
        if let [_, flag, script, ..] = words
            && SHELLS.contains(&program.as_str())
            && is_flag(&flag.raw)
            && flag.raw.ends_with('c')
            && self.shells < MOST_SHELLS
            && let Ok(script) = shell::parse(&script.unquoted())
        {
            self.shells += 1;
            self.inner_script(&script);
            self.shells -= 1;
        }
    }

    fn claude(&mut self, command: &Simple, wrappers: &[Word], arguments: &[Word]) {
        if let Some(word) = arguments.first().filter(|word| NO_SESSION.contains(&word.raw.as_str())) {
            self.does_more = true;
            let fault = EditError(say!(invocation_no_session, argument = word.raw));
            self.first.get_or_insert(Err(fault));
            return;
        }
        // "claude is good at this" is a sentence.
        let is_marked =
            |word: &Word| word.raw.starts_with(['-', '–', '—', '\'', '"', '$']) && word.raw.chars().count() > 1;
        let is_bare = command.assignments.is_empty() && wrappers.is_empty() && !arguments.iter().any(is_marked);
        if is_bare && self.variables.checkpoint() == 0 {
            return;
        }
        self.sessions += 1;
        if self.sessions == 1 {
            self.first = Some(self.invocation(command, wrappers, arguments));
        }
    }

    fn invocation(&mut self, command: &Simple, wrappers: &[Word], arguments: &[Word]) -> Result<Invocation, EditError> {
        if arguments.iter().any(|word| is_typographic(&word.raw)) {
            return Err(typographic());
        }
        let mut arguments = Arguments::read(&self.variables.arguments(arguments));
        let is_filled_in = |item: &Item| item.is(flags::AGENTS) && shell::unexpanded(item.last_value()).is_some();
        if arguments.items.iter().any(is_filled_in) {
            return Err(EditError(say!(invocation_agents_filled_in)));
        }
        let has_prompt = arguments.has_prompt();
        let own_input = self.variables.input(command).filter(|_| !has_prompt);
        self.does_more |= command.redirects.len() > usize::from(own_input.is_some());
        if let Some(prompt) = own_input.or(self.piped.take()).filter(|_| !has_prompt) {
            arguments.add_prompt(prompt);
        }

        let mut env = self.variables.environment();
        for assignment in &command.assignments {
            env.insert(assignment.name.clone(), self.variables.value(&assignment.value));
        }
        for word in wrappers {
            match self.variables.assignment(word) {
                Some((name, value)) => drop(env.insert(name.into(), value)),
                None => self.does_more |= word.raw != "env",
            }
        }
        let args = arguments.into_words();
        let notes = self.notes(&args, &env);
        Ok(Invocation { args, env, notes })
    }

    fn notes(&self, args: &[String], env: &BTreeMap<String, String>) -> Vec<Message> {
        let is_claudes = |name: &&str| name.starts_with("CLAUDE_") || name.starts_with("ANTHROPIC_");
        let unexported =
            listed(self.variables.local_names().filter(is_claudes).filter(|name| !env.contains_key(*name)));
        let unknown = listed(args.iter().chain(env.values()).filter_map(|value| shell::unexpanded(value)));
        let notes = [
            unexported.map(|names| say!(invocation_not_exported, names)),
            unknown.map(|words| say!(invocation_filled_in, words)),
        ];
        notes.into_iter().flatten().collect()
    }
}

/// Whether what follows its `&&` may well not run. `cd` and assignments are taken to succeed.
fn is_a_test(pipeline: &Pipeline) -> bool {
    let program = pipeline.commands.last().and_then(Command::as_simple).map(|simple| simple.words.first());
    !program.is_some_and(|program| program.is_none_or(|word| matches!(word.raw.as_str(), "cd" | "export")))
}

/// How many words come before the program, as `timeout 600` and `npx -y` do.
fn wrapper_length(words: &[Word]) -> usize {
    let is_wrapper = |word: &Word| WRAPPERS.contains(&word.raw.rsplit('/').next().unwrap_or_default());
    let only_looks_it_up = matches!(words, [first, flag, ..] if first.raw == "command" && is_flag(&flag.raw));
    if only_looks_it_up || !words.first().is_some_and(is_wrapper) {
        return 0;
    }
    let belongs_to_wrapper = |pair: &[Word]| {
        let (previous, word) = (&pair[0].raw, &pair[1]);
        let is_program = is_claude(&word.unquoted()) || SHELLS.contains(&word.raw.as_str());
        // `sudo -u claude` names a user, and `npx -p PACKAGE` what to install.
        let is_value = matches!(previous.as_str(), "-u" | "-p" | "--package") || (is_flag(previous) && !is_program);
        let is_operand =
            word.raw.contains('=') || word.raw.starts_with(|c: char| c.is_ascii_digit() || "$\"{".contains(c));
        is_wrapper(word) || is_flag(&word.raw) || is_value || (is_operand && !is_program)
    };
    1 + words.windows(2).take_while(|pair| belongs_to_wrapper(pair)).count()
}
