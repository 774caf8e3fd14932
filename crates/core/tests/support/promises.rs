//! What holds of the diagnostics and fixes of any workspace.

use std::collections::BTreeSet;

use whichagent_core::{
    Analysis, Capability, Change, Diagnostic, Fix, Fixes, Rule, Severity, Source, Standing, Workspace, analyze, edit,
    fix_all,
};

/// The first promise that the workspace breaks.
pub(crate) fn check(workspace: &Workspace) -> Result<(), String> {
    let analysis = analyze(workspace);
    places_lie_in_their_files(&analysis)?;
    errors_are_for_agents_that_fail(&analysis)?;
    fixes_reach_their_aims(&analysis)?;
    fixes_converge(&analysis)?;
    no_hint_widens_access(&analysis)?;
    safe_fixes_keep_every_word(workspace)?;
    safe_fixes_widen_nothing(&analysis)
}

fn require(holds: bool, broken: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(broken()) }
}

pub(crate) fn places_lie_in_their_files(analysis: &Analysis) -> Result<(), String> {
    for diagnostic in analysis.diagnostics() {
        let changes = diagnostic.fix.iter().flat_map(|fix| &fix.changes);
        let edited = changes.filter_map(|it| if let Change::Edit { place, .. } = it { Some(place) } else { None });
        let edited: Vec<_> = edited.collect();
        require(edited.is_sorted_by(|a, b| a.span.end <= b.span.start), || format!("edits overlap: {diagnostic:?}"))?;
        for place in diagnostic.related.iter().map(|(place, _)| place).chain([&diagnostic.place]).chain(edited) {
            let is_inside = analysis.text(&place.file).get(place.span.clone()).is_some();
            require(is_inside, || format!("{place:?} is not in its file: {diagnostic:?}"))?;
        }
        require(Rule::named(diagnostic.rule).is_some(), || format!("no such rule: {diagnostic:?}"))?;
    }
    Ok(())
}

/// `check` fails on what widens access, and a hint fails nothing.
fn no_hint_widens_access(analysis: &Analysis) -> Result<(), String> {
    let hint = analysis.diagnostics().find(|it| it.widens_access && it.severity == Severity::Hint);
    require(hint.is_none(), || format!("a hint widens access: {hint:?}"))
}

fn errors_are_for_agents_that_fail(analysis: &Analysis) -> Result<(), String> {
    let has_error = analysis.diagnostics().any(|it| it.severity == Severity::Error);
    require(analysis.starts() || has_error, || "no error, though Claude Code does not start".into())?;
    for agent in analysis.agents().filter(|agent| agent.plugin().is_none() || agent.loads()) {
        let Some(file) = agent.file().filter(|file| file.name().ends_with(".md")) else { continue };
        let has = |wanted: &dyn Fn(&Diagnostic) -> bool| analysis.diagnostics_in(file).any(wanted);
        let has_error = has(&|it| it.severity == Severity::Error);
        let is_excused = has(&|it| it.rule == "not-an-agent");
        let is_refused = has(&|it| ["no-usable-tool", "worktree-outside-git"].contains(&it.rule));
        let holds = match agent.standing() {
            Standing::Skipped | Standing::NeverLaunches => has_error || is_excused,
            Standing::NeverRead => has_error || is_excused || has(&|it| it.rule == "not-in-session"),
            _ => !has_error || is_refused || analysis.agents_in(file).count() > 1,
        };
        require(holds, || format!("{file} is `{}`, and has an error is {has_error}", agent.standing()))?;
    }
    Ok(())
}

/// Rules that each say that a permission rule or an entry of a list does nothing. To go from one to another mends nothing.
const DEAD_ENDS: [&[&str]; 3] = [
    &["rule-matches-nothing", "unused-path-rule", "ask-on-agent"],
    &["unknown-tool", "retired-tool", "ineffective-wildcard"],
    &["unknown-model", "retired-model"],
];

/// Each fix is made alone. Then its finding is gone, and none of its kind stands in its place.
fn fixes_reach_their_aims(before: &Analysis) -> Result<(), String> {
    for (diagnostic, fix) in before.diagnostics().filter_map(|it| Some((it, it.fix.as_ref()?))) {
        let fixed = fix.apply(before.workspace());
        require(fixed != *before.workspace(), || format!("a fix changes nothing: {diagnostic:?}"))?;
        let after = before.update(&fixed);
        let file = &fix.moves_to().map_or_else(|| diagnostic.place.file.clone(), Source::from);
        let kind = DEAD_ENDS.into_iter().find(|rules| rules.contains(&diagnostic.rule));
        let is_of_its_kind =
            |it: &&Diagnostic| it.rule == diagnostic.rule || kind.is_some_and(|k| k.contains(&it.rule));
        let had = before.diagnostics_in(&diagnostic.place.file).filter(is_of_its_kind).count();
        let left: Vec<&Diagnostic> = after.diagnostics_in(file).filter(is_of_its_kind).collect();
        // A fix may bring another fault of its kind to light, further on in the file.
        let mut suspects = left.iter().filter(|_| left.len() >= had);
        // An agent that has lost its tools that write may still draw the same rule's advice, as about Bash.
        let is_advice =
            |it: &Diagnostic| diagnostic.widens_access && (it.rule, it.severity) == (diagnostic.rule, Severity::Hint);
        let in_its_place = suspects.find(|it| !is_advice(it) && is_in_place_of(it, diagnostic, fix));
        require(in_its_place.is_none(), || {
            let (was, is) = (before.text(&diagnostic.place.file), after.text(file));
            format!("`{}` leaves {:?} of {was:?} in {is:?}", diagnostic.rule, in_its_place.map(|it| &it.message))
        })?;
    }
    Ok(())
}

/// Whether a finding after `fix` starts in what has become of the place of `mended`.
fn is_in_place_of(finding: &Diagnostic, mended: &Diagnostic, fix: &Fix) -> bool {
    let (mut start, mut end) = (mended.place.span.start, mended.place.span.end);
    for change in fix.changes.iter().rev() {
        let Change::Edit { place, text } = change else { return finding.message == mended.message };
        let moved = |offset: usize| offset.max(place.span.end) + text.len() - place.span.len();
        if place.span.start < end {
            end = moved(end);
        }
        if place.span.start < start {
            start = if place.span.end <= start { moved(start) } else { place.span.start };
        }
    }
    (start..end).contains(&finding.place.span.start) || (start == end && finding.place.span == (start..end))
}

fn fixes_converge(analysis: &Analysis) -> Result<(), String> {
    let fixed = analyze(&fix_all(&analyze(analysis.workspace()), Fixes::All, |_| true).workspace);
    let left = fixed.diagnostics().find(|it| it.fix.is_some());
    require(left.is_none(), || format!("a fix is left: {left:?} in {:?}", fixed.workspace().files))
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// A word may go only if the reader was told of it. This is worked out apart from the proof in the core.
fn safe_fixes_keep_every_word(before: &Workspace) -> Result<(), String> {
    let fixed = fix_all(&analyze(before), Fixes::Safe, |_| true);
    for (path, contents) in before.files.iter().filter(|(path, it)| fixed.workspace.files.get(*path) != Some(it)) {
        let after = fixed.workspace.files.get(path).ok_or_else(|| format!("a safe fix moves {path}"))?.text();
        let mut told = after.to_owned();
        for it in fixed.mended.iter().filter(|it| it.place.file.path() == Some(path)) {
            let sentences = [&it.message].into_iter().chain(&it.help).chain(it.fix.iter().map(|fix| &fix.title));
            told.extend(sentences.map(|sentence| format!("\n{sentence}")));
        }
        // UTF-16 has a NUL beside each ASCII character, and its other words cannot be seen from here.
        let is_utf16 = contents.text().contains('\0') && !after.contains('\0');
        let text = if is_utf16 { contents.text().replace('\0', "") } else { contents.text().into() };
        let lost = words(&text).difference(&words(&told)).copied().find(|word| !is_utf16 || word.len() > 3);
        require(lost.is_none(), || format!("safe fixes lose {lost:?}: {after:?}"))?;
    }
    Ok(())
}

fn safe_fixes_widen_nothing(before: &Analysis) -> Result<(), String> {
    let after = analyze(&fix_all(&analyze(before.workspace()), Fixes::Safe, |_| true).workspace);
    for old in before.winners().filter(|agent| agent.loads()) {
        let new = after.winner(old.name()).filter(|new| new.file() == old.file());
        let new = new.ok_or_else(|| format!("safe fixes replace `{}`: {:?}", old.name(), after.workspace().files))?;
        // An MCP tool that may exist counts as access where it is listed, but not where it would be inherited.
        let mut known = Capability::ALL.iter().filter(|it| **it != Capability::Mcp || before.workspace().complete);
        let (was, is) = (old.permissions(), new.permissions());
        let gained = known.find(|it| is.allowance(**it).otherwise > was.allowance(**it).otherwise);
        require(gained.is_none(), || {
            format!("safe fixes let `{}` {gained:?}: {:?}", old.name(), after.workspace().files)
        })?;
    }
    let was_skipped = |file: &Source| before.agents_in(file).all(|old| old.standing() == Standing::Skipped);
    for new in after.agents().filter(|agent| agent.loads() && agent.file().is_some_and(was_skipped)) {
        let fields = edit::as_fields(new).unwrap_or_default();
        require(fields.contains("\ntools:"), || format!("safe fixes load an agent with every tool: {fields:?}"))?;
    }
    Ok(())
}
