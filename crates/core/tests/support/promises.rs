//! What holds of the diagnostics and fixes of any workspace.

use whichagent_core::{Analysis, Capability, Change, Fixes, Rule, Severity, Standing, Workspace, analyze, fix_all};

/// The first promise that the workspace breaks.
pub(crate) fn check(workspace: &Workspace) -> Result<(), String> {
    let analysis = analyze(workspace);
    places_lie_in_their_files(&analysis)?;
    errors_are_for_agents_that_fail(&analysis)?;
    fixes_converge(&analysis)?;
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
