//! Turns what the stages found into diagnostics. Rules read the stages' results and never redo them.

mod cannot_start;
mod example;
mod unknown_field;

use std::sync::Arc;

pub use example::Example;
use example::Sample;

use crate::analysis::{Agent, Analysis, analyze};
use crate::catalogue::Evidence;
use crate::diagnostic::{Diagnostic, Severity};
use crate::paths;
use crate::text::Place;

const RULES: &[&Rule] = &[&cannot_start::RULE, &unknown_field::RULE];

/// One kind of problem, with all that its page says.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// Its name, in kebab case.
    pub id: &'static str,
    /// The severity of its example. A diagnostic's own follows the consequence, and may differ.
    pub severity: Severity,
    /// What is wrong, in one sentence.
    pub summary: &'static str,
    /// What Claude Code does, and what to write. A blank line parts paragraphs, and code is between backticks.
    pub explanation: &'static str,
    /// How we know what Claude Code does. `None` for advice, and for what is about whichagent itself.
    pub evidence: Option<Evidence>,
    /// Whether it contradicts articles or the manual, as "Often said, and what really happens" tells.
    pub often_said: bool,
    sample: Sample,
}

impl Rule {
    /// Every rule, in the order of the ids.
    pub fn all() -> impl ExactSizeIterator<Item = &'static Self> {
        RULES.iter().copied()
    }

    /// The rule with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|rule| rule.id == id)
    }

    /// A workspace that draws it, and one that does not.
    pub fn example(&self) -> Example {
        let bad = self.sample.workspace(true);
        let file = analyze(&bad).diagnostics().find(|it| it.rule == self.id).map(|it| it.place.file.to_string());
        Example { good: self.sample.workspace(false), file: file.unwrap_or_default(), bad }
    }
}

fn found(rule: &'static str, severity: Severity, place: Place, message: String) -> Diagnostic {
    Diagnostic { rule, severity, widens_access: false, message, help: None, place, related: Vec::new(), fix: None }
}

/// Every diagnostic: by file, and within a file the gravest first.
pub(crate) fn check(analysis: &Analysis) -> Vec<Arc<Diagnostic>> {
    let mut all = Vec::new();
    for agent in analysis.agents().filter(|agent| agent.file().is_some()) {
        let memo = &analysis.memo(agent.definition).diagnostics;
        all.extend_from_slice(memo.get_or_init(|| check_alone(agent).into_iter().map(Arc::new).collect()));
    }
    for fault in &analysis.start_faults {
        let message = format!("Claude Code does not start, because {}", fault.reason);
        all.push(found("cannot-start", Severity::Error, fault.place.clone(), message).into());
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
        found(rule, severity, definition.place(span.unwrap_or_else(|| definition.name_span())), message)
    };
    let unread =
        definition.home.unread.iter().map(|why| report("never-read", None, format!("never read, because {why}")));
    let skipped =
        definition.faults.iter().map(|why| report("skipped-file", why.span(), format!("skipped, because {why}")));
    let list = definition.fields().tools.as_ref().filter(|_| agent.never_launches());
    let refused = list.map(|list| report("no-usable-tool", Some(list.span.clone()), "every launch is refused".into()));
    unread.chain(skipped).chain(refused).chain(unknown_field::check(definition)).collect()
}
