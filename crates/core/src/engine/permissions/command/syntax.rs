//! The forms of shell syntax that Claude Code does not follow. With one, no rule for a subcommand helps.

use crate::engine::permissions::finding::Finding;
use crate::engine::permissions::{Check, Doubt};
use crate::engine::shell::{
    Command, CompoundKind, Part, Redirect, RedirectKind, Script, Simple, SubstitutionKind, Word,
};

/// Variables that are harmless inside a longer quoted text. `$HOME` is harmless anywhere.
const KNOWN_VARIABLES: [&str; 2] = ["PATH", "USER"];
/// Variables that the shell sets. They were not recorded inside a longer text.
const SHELL_VARIABLES: [&str; 9] = ["?", "$", "HOSTNAME", "LOGNAME", "OLDPWD", "PWD", "RANDOM", "SHELL", "TMPDIR"];

/// The firmest reason why the script is not judged by its subcommands alone.
pub(super) fn obstacle(script: &Script) -> Option<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    if script.pipelines.iter().any(|pipeline| pipeline.background) {
        findings.push(Check::Background.into());
    }
    for command in script.commands() {
        match command {
            Command::Simple(simple) => findings.extend(in_simple(simple)),
            Command::Compound(compound) => findings.extend(of_kind(&compound.kind)),
        }
        findings.extend(command.redirects().iter().filter_map(in_redirection));
    }
    Finding::firmest(findings)
}

fn of_kind(kind: &CompoundKind) -> Option<Finding> {
    match kind {
        CompoundKind::If | CompoundKind::While | CompoundKind::Test => None,
        CompoundKind::Subshell | CompoundKind::Group | CompoundKind::Case | CompoundKind::Function { .. } => {
            Some(Check::ComplexSyntax.into())
        }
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
        Part::Expansion { raw, .. } if raw.starts_with("$((") => return Some(Doubt::UnrecordedForm.into()),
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
