//! Turns what the stages found into diagnostics. Rules read the stages' results and never redo them.

use std::sync::Arc;

use crate::analysis::{Agent, Analysis};
use crate::diagnostic::{Diagnostic, Severity};
use crate::paths;

/// Every diagnostic: by file, and within a file the gravest first.
pub(crate) fn check(analysis: &Analysis) -> Vec<Arc<Diagnostic>> {
    let mut all = Vec::new();
    for agent in analysis.agents().filter(|agent| agent.file().is_some()) {
        let memo = &analysis.memo(agent.definition).diagnostics;
        all.extend_from_slice(memo.get_or_init(|| check_alone(agent).into_iter().map(Arc::new).collect()));
    }
    for fault in &analysis.start_faults {
        let message = format!("Claude Code does not start, because {}", fault.reason);
        all.push(Diagnostic::new("cannot-start", Severity::Error, fault.place.clone(), message).into());
    }
    fn order(it: &Diagnostic) -> impl Ord {
        (&it.place.file, it.severity, !it.widens_access, it.place.span.start)
    }
    all.sort_by(|a, b| order(a).cmp(&order(b)));
    all
}

/// The result is kept while other agent files are edited, so it must not depend on them.
fn check_alone(agent: Agent) -> Vec<Diagnostic> {
    let definition = agent.definition;
    let is_readme = paths::stem(&definition.file).eq_ignore_ascii_case("readme");
    let severity = if is_readme { Severity::Hint } else { Severity::Error };
    let report = |rule, span: Option<_>, message| {
        Diagnostic::new(rule, severity, definition.place(span.unwrap_or_else(|| definition.name_span())), message)
    };
    let unread =
        definition.home.unread.iter().map(|why| report("never-read", None, format!("never read, because {why}")));
    let skipped =
        definition.faults.iter().map(|why| report("skipped-file", why.span(), format!("skipped, because {why}")));
    let list = definition.fields().tools.as_ref().filter(|_| agent.never_launches());
    let refused = list.map(|list| report("no-usable-tool", Some(list.span.clone()), "every launch is refused".into()));
    unread.chain(skipped).chain(refused).collect()
}
