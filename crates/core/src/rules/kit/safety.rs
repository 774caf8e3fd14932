//! A rule calls its fix safe when it is no guess. Here that is taken back if the fix could widen access.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::analysis::Agent;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::{Change, Fix};
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::definition::fields::{Fields, Names};
use crate::engine::definition::{Definition, Form};
use crate::engine::node::find;
use crate::engine::session::rule;
use crate::engine::workspace::Contents;
use crate::rules::fix::edited;

/// Trying a fix reads the frontmatter again. Past this many bytes for one file, fixes are left untried, and so unsafe.
const BYTES_TO_TRY: usize = 64 << 10;

/// Tries each safe fix on its file.
pub(crate) fn review(definition: &Definition, found: &mut [Diagnostic]) {
    let frontmatter = definition.entries.last().map_or(definition.text().len(), |last| last.span().end);
    let mut tries = 1 + BYTES_TO_TRY / frontmatter.max(1);
    for diagnostic in found {
        // Spans count in the decoded text, so they cannot be edited in other bytes.
        let is_edit = |change: &Change| matches!(change, Change::Edit { .. });
        diagnostic.fix.take_if(|fix| definition.contents.as_str().is_none() && fix.changes.iter().any(is_edit));
        diagnostic.fix.take_if(|fix| fix.changes.iter().all(|change| changes_nothing(definition, change)));
        if let Some(fix) = diagnostic.fix.as_mut().filter(|fix| fix.safe) {
            fix.safe = tries > 0 && fixed(definition, fix).is_some_and(|after| is_within(&after, definition));
            tries = tries.saturating_sub(1);
        }
    }
}

/// A file that comes to load may take the place of a stricter one of its name.
pub(crate) fn among_rivals(agent: Agent, diagnostic: &Arc<Diagnostic>) -> Arc<Diagnostic> {
    let mut diagnostic = diagnostic.clone();
    let is_safe = diagnostic.fix.as_ref().is_some_and(|fix| fix.safe);
    if is_safe && !agent.loads() && agent.analysis.roster.ladder(agent.name()).len() > 1 {
        Arc::make_mut(&mut diagnostic).fix.iter_mut().for_each(|fix| fix.safe = false);
    }
    diagnostic
}

/// A salvaged value can differ from its text, which may be right already.
fn changes_nothing(definition: &Definition, change: &Change) -> bool {
    matches!(change, Change::Edit { place, text } if definition.text()[place.span.clone()] == *text)
}

fn fixed(definition: &Definition, fix: &Fix) -> Option<Definition> {
    let mut edits = Vec::new();
    let mut reencoded = None;
    for change in &fix.changes {
        match change {
            Change::Edit { place, text } => edits.push((place.span.clone(), text.as_str())),
            Change::Reencode { contents, .. } => reencoded = Some(contents.clone()),
            Change::Move { .. } => {}
        }
    }
    let contents = reencoded.unwrap_or_else(|| Contents::from(edited(definition.text(), &edits)));
    Definition::of_file(&definition.file, &contents, &definition.home)
        .filter(|_| matches!(definition.form, Form::File { .. }))
}

fn is_within(after: &Definition, before: &Definition) -> bool {
    let (new, old) = (&after.written, &before.written);
    let grants_before = if before.loads() { grants(before.fields()) } else { grants(&Fields::default()) };
    // A plugin's agent takes the name that is written only once all its faults are mended.
    let written_name = find(&after.entries, "name").and_then(|name| name.value.as_str());
    after.name == before.name
        && written_name.is_none_or(|name| name == before.own_name())
        && (after.faults.is_empty() || !before.faults.is_empty())
        && (after.salvage().is_none() || before.salvage().is_some())
        && grants(after.fields()) == grants_before
        && (new.memory.is_none() || old.memory.is_some())
        && old.tool_list().is_none_or(|old| new.tool_list().is_some_and(|new| tools(new).is_subset(&tools(old))))
        && old.disallowed_list().is_none_or(|old| new.disallowed_list().is_some_and(|new| covers(new, old)))
}

/// What lets an agent do more than its tools say, or holds it back: its mode, its hooks and its servers.
fn grants(fields: &Fields) -> (Option<&'static str>, usize, usize) {
    (
        fields.permission_mode.as_ref().map(|mode| mode.value),
        fields.hooks.as_ref().map_or(0, |hooks| hooks.value.events.len()),
        fields.mcp_servers.as_ref().map_or(0, |servers| servers.value.len()),
    )
}

fn tools(list: &Names) -> BTreeSet<&str> {
    list.value.iter().map(|item| rule::parts(&item.value).0).collect()
}

/// Whether `new` still names every real tool that `old` does.
fn covers(new: &Names, old: &Names) -> bool {
    tools(old).difference(&tools(new)).all(|gone| !may_be_tool(gone))
}
