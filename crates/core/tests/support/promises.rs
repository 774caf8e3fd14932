//! What holds of the diagnostics and fixes of any workspace.

use std::collections::BTreeSet;

use whichagent_core::{Analysis, Capability, Change, Fixes, Rule, Severity, Standing, Workspace, analyze, fix_all};

/// The first promise that the workspace breaks.
pub(crate) fn check(workspace: &Workspace) -> Result<(), String> {
    let analysis = analyze(workspace);
    places_lie_in_their_files(&analysis)?;
    errors_are_for_agents_that_fail(&analysis)?;
    fixes_converge(&analysis)?;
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

fn errors_are_for_agents_that_fail(analysis: &Analysis) -> Result<(), String> {
    let has_error = analysis.diagnostics().any(|it| it.severity == Severity::Error);
    require(analysis.starts() || has_error, || "no error, though Claude Code does not start".into())?;
    for agent in analysis.agents().filter(|agent| agent.plugin().is_none() || agent.loads()) {
        let Some(file) = agent.file().filter(|file| file.ends_with(".md")) else { continue };
        let has = |wanted: &dyn Fn(&whichagent_core::Diagnostic) -> bool| analysis.diagnostics_in(file).any(wanted);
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

fn fixes_converge(analysis: &Analysis) -> Result<(), String> {
    for diagnostic in analysis.diagnostics() {
        let changes_nothing =
            diagnostic.fix.as_ref().is_some_and(|it| it.apply(analysis.workspace()) == *analysis.workspace());
        require(!changes_nothing, || format!("a fix changes nothing: {diagnostic:?}"))?;
    }
    let fixed = analyze(&fix_all(analysis.workspace(), Fixes::All, |_| true).workspace);
    let left = fixed.diagnostics().find(|it| it.fix.is_some());
    require(left.is_none(), || format!("a fix is left: {left:?} in {:?}", fixed.workspace().files))
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// A word may go only if the reader was told of it. This is worked out apart from the proof in the core.
fn safe_fixes_keep_every_word(before: &Workspace) -> Result<(), String> {
    let fixed = fix_all(before, Fixes::Safe, |_| true);
    for (path, contents) in before.files.iter().filter(|(path, it)| fixed.workspace.files.get(*path) != Some(it)) {
        let after = fixed.workspace.files.get(path).ok_or_else(|| format!("a safe fix moves {path}"))?.text();
        let mut told = after.to_owned();
        for it in fixed.mended.iter().filter(|it| *it.place.file == **path) {
            let sentences = [&it.message].into_iter().chain(&it.help).chain(it.fix.iter().map(|fix| &fix.title));
            told.extend(sentences.flat_map(|sentence| ["\n", sentence]));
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
    let after = analyze(&fix_all(before.workspace(), Fixes::Safe, |_| true).workspace);
    for old in before.winners().filter(|agent| agent.loads()) {
        let new = after.winner(old.name()).filter(|new| new.file() == old.file());
        let new = new.ok_or_else(|| format!("safe fixes replace `{}`: {:?}", old.name(), after.workspace().files))?;
        // An MCP tool that may exist counts as access where it is listed, but not where it would be inherited.
        let mut known = Capability::ALL.iter().filter(|it| **it != Capability::Mcp || before.workspace().complete);
        let gained = known.find(|it| new.access().can(**it) && !old.access().can(**it));
        require(gained.is_none(), || {
            format!("safe fixes let `{}` {gained:?}: {:?}", old.name(), after.workspace().files)
        })?;
    }
    Ok(())
}
