//! The forms of shell syntax that Claude Code does not follow. With one, no rule for a subcommand helps.

use crate::engine::permissions::finding::Finding;
use crate::engine::permissions::{Cause, Check, Doubt};
use crate::engine::shell::{
    Command, CompoundKind, Part, Redirect, RedirectKind, Script, Simple, SubstitutionKind, Word,
};

/// Variables that are harmless inside a longer quoted text. `$HOME` is harmless anywhere.
const KNOWN_VARIABLES: [&str; 3] = ["?", "PATH", "USER"];
/// Variables that the shell sets. They were not recorded inside a longer text.
const SHELL_VARIABLES: [&str; 8] = ["$", "HOSTNAME", "LOGNAME", "OLDPWD", "PWD", "RANDOM", "SHELL", "TMPDIR"];

/// How far Claude Code looks at the paths of a command.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Insight {
    /// It sees only the removal of a critical folder. A `Read` or `Edit` deny rule does not hold.
    CriticalPaths,
    /// It also applies deny rules.
    DenyRules,
    Full,
}

impl Insight {
    pub(super) fn given(obstacles: &[Finding]) -> Self {
        let is = |obstacle: &Finding, check| obstacle.cause == Cause::Check(check);
        if obstacles.iter().all(|it| is(it, Check::Background)) {
            Self::Full
        } else if obstacles.iter().all(|it| is(it, Check::Background) || is(it, Check::Subshell)) {
            Self::DenyRules
        } else {
            Self::CriticalPaths
        }
    }
}

/// The reasons why the script, which is written as `source`, is not judged by its subcommands alone.
pub(super) fn obstacles(script: &Script, source: &str) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    if script.pipelines.iter().any(|pipeline| pipeline.background) {
        findings.push(Check::Background.into());
    }
    for command in script.commands() {
        match command {
            Command::Simple(simple) if has_word_after_redirection(simple, source) => {
                findings.push(Doubt::UnrecordedForm.into());
            }
            Command::Simple(simple) => findings.extend(in_simple(simple)),
            Command::Compound(compound) => findings.extend(of_kind(&compound.kind)),
        }
        findings.extend(command.redirects().iter().filter_map(in_redirection));
    }
    findings
}

/// As in `echo a > file b`.
fn has_word_after_redirection(simple: &Simple, source: &str) -> bool {
    let (Some(redirect), Some(last)) = (simple.redirects.first(), simple.words.last()) else { return false };
    let Some((_, after)) = source.split_once(&format!("> {} ", redirect.target.raw)) else { return false };
    after.split(['|', ';', '&', '\n']).next().is_some_and(|rest| rest.trim_end().ends_with(&last.raw))
}

fn of_kind(kind: &CompoundKind) -> Option<Finding> {
    match kind {
        CompoundKind::If | CompoundKind::While | CompoundKind::Test => None,
        CompoundKind::Subshell => Some(Check::Subshell.into()),
        CompoundKind::Group | CompoundKind::Case | CompoundKind::Function { .. } => Some(Check::ComplexSyntax.into()),
        CompoundKind::For { .. } | CompoundKind::Arithmetic | CompoundKind::Coprocess => {
            Some(Doubt::UnrecordedForm.into())
        }
    }
}

fn in_simple(simple: &Simple) -> Option<Finding> {
    let sets_path = simple.assignments.iter().any(|assignment| assignment.name == "PATH");
    if simple.words.is_empty() && (sets_path || simple.assignments.is_empty()) {
        return Some(Check::ComplexSyntax.into());
    }
    let is_git = simple.words.first().is_some_and(|program| program.raw == "git");
    let words = simple.words.iter().filter(|word| !(is_git && is_quoted_heredoc(word)));
    Finding::firmest(words.filter_map(|word| Some(in_word(word)?.about(&word.raw))))
}

fn in_redirection(redirect: &Redirect) -> Option<Finding> {
    match redirect.kind {
        RedirectKind::Heredoc if redirect.target.literal().is_none() => Some(Check::Expansion.into()),
        RedirectKind::Heredoc | RedirectKind::Duplicate => None,
        _ => in_word(&redirect.target),
    }
}

fn in_word(word: &Word) -> Option<Finding> {
    let is_escaped_space = word.raw.contains("\\ ") && !word.raw.contains(['"', '\'']);
    if word.has_braces() || is_escaped_space || word.raw.starts_with("$'") {
        return Some(Check::Expansion.into());
    }
    if is_quoted_heredoc(word) {
        return Some(Doubt::UnrecordedForm.into());
    }
    let fixed: String = word.parts.iter().filter(|it| matches!(it, Part::Text { .. })).map(Part::unquoted).collect();
    Finding::firmest(word.parts.iter().filter_map(|part| in_part(part, &fixed)))
}

/// `fixed` is the ordinary text of the word that `part` is in.
fn in_part(part: &Part, fixed: &str) -> Option<Finding> {
    let is_understood = match part {
        Part::Text { .. } | Part::Tilde { .. } => return None,
        Part::Variable { raw, .. } if raw == "$HOME" => return None,
        Part::Expansion { raw, .. } if raw.starts_with("$((") => {
            return raw.contains(char::is_alphabetic).then(|| Doubt::UnrecordedForm.into());
        }
        Part::Variable { name, quoted: true, .. } if SHELL_VARIABLES.contains(&name.as_str()) => false,
        Part::Variable { name, quoted: true, .. } if KNOWN_VARIABLES.contains(&name.as_str()) => true,
        Part::Substitution { kind: SubstitutionKind::Dollar | SubstitutionKind::Backquote, quoted: true, .. } => true,
        _ => return Some(Check::Expansion.into()),
    };
    // Alone, it could be anything, such as a flag. Inside a longer text it cannot.
    match fixed {
        "" => Some(Check::Expansion.into()),
        _ if is_understood && fixed.contains([' ', '/']) => None,
        _ => Some(Doubt::UnrecordedForm.into()),
    }
}

/// `"$(cat <<'EOF' … EOF)"`, which is how a commit message of several lines is passed.
fn is_quoted_heredoc(word: &Word) -> bool {
    let mut parts = word.parts.iter().filter(|part| !part.unquoted().is_empty());
    let (Some(Part::Substitution { script, quoted: true, .. }), None) = (parts.next(), parts.next()) else {
        return false;
    };
    let [cat] = script.simple_commands()[..] else { return false };
    cat.text() == "cat" && cat.redirects.iter().any(|redirect| redirect.kind == RedirectKind::Heredoc)
}
