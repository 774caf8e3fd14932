//! The session as a command that starts it.

use whichagent_words::{Message, Words};

use super::args::{Arguments, arguments_of, set_arguments, set_flag};
use super::convert::{Converted, as_member, object};
use super::paste::Variables;
use super::placing::members;
use super::quoting::{PROGRAM, Shell, powershell_string, unexpanded_word};
use super::{EditError, listed};
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::flags;
use crate::engine::definition::Form;
use crate::engine::paths::{self, HOME, PROJECT, ROOT};
use crate::engine::shell::{self, Command, Simple, Word};
use crate::engine::workspace::Workspace;

/// The command that starts the session: its variables, its flags with every agent in `--agents`, and its prompt.
pub fn session_command(analysis: &Analysis, shell: Shell) -> Converted {
    write(analysis.workspace(), shell)
}

/// The [session's command](session_command), with the agent in its `--agents`. `None` for a built-in.
pub fn as_command(agent: Agent, shell: Shell) -> Option<Converted> {
    let Agent { analysis, definition } = agent;
    if matches!(definition.form, Form::Flag(_)) {
        return Some(session_command(analysis, shell));
    }
    let Converted { text: member, mut notes } = as_member(definition)?;
    let present = members(analysis).unwrap_or_else(|_| {
        notes.push(say!(command_agents_left_out));
        Vec::new()
    });
    let (namesakes, others): (Vec<_>, Vec<_>) = present.iter().partition(|(name, _)| name == definition.own_name());
    notes.extend(namesakes.first().map(|(name, _)| say!(command_replaces_namesake, name)));
    let all: Vec<&str> = others.iter().map(|(_, text)| *text).chain([member.as_str()]).collect();

    let mut workspace = analysis.workspace().clone();
    set_flag(&mut workspace, flags::AGENTS, Some(&object(&all)));
    let command = write(&workspace, shell);
    Some(Converted { text: command.text, notes: [notes, command.notes].concat() })
}

fn write(workspace: &Workspace, shell: Shell) -> Converted {
    let mut writer = Writer { shell, cwd: &workspace.cwd, unexpanded: Vec::new(), made_up_paths: Vec::new() };
    let (variables, misnamed): (Vec<_>, Vec<_>) =
        workspace.env.iter().partition(|(name, _)| shell::is_variable_name(name));
    let mut words: Vec<String> = variables.into_iter().map(|(name, value)| writer.variable(name, value)).collect();
    words.push(PROGRAM.into());
    words.extend(arguments_of(workspace).iter().map(|argument| writer.word(argument)));

    let mut notes = writer.notes();
    let misnamed = listed(misnamed.iter().map(|(name, _)| name.as_str()));
    notes.extend(misnamed.map(|names| say!(command_misnamed_variables, names)));
    Converted { text: words.join(" "), notes }
}

/// Quotes the words of one command, and remembers those that need a word of warning.
struct Writer<'a> {
    shell: Shell,
    cwd: &'a str,
    unexpanded: Vec<Word>,
    /// Paths outside the project and the home folder, where only the workspace has that layout.
    made_up_paths: Vec<String>,
}

impl Writer<'_> {
    fn variable(&mut self, name: &str, value: &str) -> String {
        let word = self.word(value);
        match self.shell {
            Shell::Posix => format!("{name}={word}"),
            Shell::PowerShell if word.starts_with(['\'', '"']) => format!("$env:{name} = {word};"),
            Shell::PowerShell => format!("$env:{name} = {};", powershell_string(&word)),
        }
    }

    fn word(&mut self, value: &str) -> String {
        if let Some(word) = unexpanded_word(value) {
            let written = match self.shell {
                Shell::Posix => word.raw.clone(),
                Shell::PowerShell => powershell_string(&word.unquoted()),
            };
            self.unexpanded.push(word);
            return written;
        }
        let text = value.strip_prefix(ROOT).map_or_else(|| value.into(), |path| self.path_from_cwd(path));
        match (self.shell, shell::below_home(&text)) {
            (Shell::Posix, Some(path)) => format!("~/{}", self.shell.quote_for_terminal(path)),
            _ => self.shell.quote_for_terminal(&text),
        }
    }

    /// A path of the workspace, as it is typed in the working folder.
    fn path_from_cwd(&mut self, path: &str) -> String {
        if let Some(below) = paths::below(path, HOME) {
            return format!("~/{below}");
        }
        let mut above = paths::ancestors(self.cwd).enumerate();
        let (levels, below) =
            above.find_map(|(up, folder)| Some((up, paths::below(path, folder)?))).unwrap_or_default();
        let relative = format!("{}{below}", if levels == 0 { "./".into() } else { "../".repeat(levels) });
        if !paths::is_within(path, PROJECT) {
            self.made_up_paths.push(relative.clone());
        }
        relative
    }

    fn notes(&self) -> Vec<Message> {
        let words = |wanted: &dyn Fn(&Word) -> bool| {
            listed(self.unexpanded.iter().filter(|word| wanted(word)).map(|word| word.raw.as_str()))
        };
        let scripts = self.unexpanded.iter().flat_map(Word::scripts);
        let commands: Vec<String> = scripts.flat_map(|script| script.simple_commands()).map(Simple::text).collect();
        let about_words = match self.shell {
            Shell::Posix => [
                words(&|word| word.scripts().is_empty()).map(|words| say!(command_shell_fills_in, words)),
                listed(commands.iter().map(String::as_str)).map(|commands| say!(command_shell_runs, commands)),
            ],
            Shell::PowerShell => [words(&|_| true).map(|words| say!(command_powershell_does_not_fill_in, words)), None],
        };
        let about_paths =
            listed(self.made_up_paths.iter().map(String::as_str)).map(|paths| say!(command_change_paths, paths));
        about_words.into_iter().chain([about_paths]).flatten().collect()
    }
}

/// All that follows `claude` in the session's command, for a field that edits it. [`set_flags_text`] reads it back.
pub fn flags_text(workspace: &Workspace) -> String {
    let word =
        |value: &String| unexpanded_word(value).map_or_else(|| Shell::Posix.quote_for_terminal(value), |word| word.raw);
    arguments_of(workspace).iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Takes the session's flags and prompt from text in the syntax of a POSIX shell. `-p` sets the kind of session.
///
/// # Errors
/// Says why a shell would not take the text as arguments. Nothing is changed then.
pub fn set_flags_text(workspace: &mut Workspace, text: &str) -> Result<(), EditError> {
    let words = arguments_in(text)?;
    let after_program = words.strip_prefix(&[PROGRAM.to_owned()]).unwrap_or(&words);
    set_arguments(workspace, Arguments::read(after_program));
    Ok(())
}

/// The words of `text`. In a field, a line break only parts two of them.
pub(super) fn arguments_in(text: &str) -> Result<Vec<String>, EditError> {
    let unreadable = |cause: shell::ShellError| EditError(cause.words());
    let script = shell::parse(&format!("{PROGRAM} {text}")).map_err(unreadable)?;
    let mut variables = Variables::default();
    let mut words = Vec::new();
    for pipeline in &script.pipelines {
        match &pipeline.commands[..] {
            [Command::Simple(simple)] if simple.redirects.is_empty() && simple.assignments.is_empty() => {
                words.extend(variables.arguments(&simple.words));
            }
            _ => {
                return Err(EditError(say!(command_only_flags)));
            }
        }
    }
    Ok(words.into_iter().skip(1).collect())
}
