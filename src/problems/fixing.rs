//! Applying fixes, and showing beforehand what they change.

use whichagent_core::{Analysis, Diagnostic, Fixed, Fixes, Source, Workspace, edit, fix_all};
use whichagent_words::Words;

use crate::controls::{Dialog, diff, prose};
use crate::playground::use_playground;
use crate::state::{Action, Change, Document};
use crate::ui::*;

/// The problem was on screen before the last keys were analysed, so its fix is made only if it still fits.
pub(super) fn apply(now: &Analysis, problem: &Diagnostic) -> Action {
    let still_there = now.diagnostics_in(&problem.place.file).find(|it| *it == problem);
    let Some(fix) = still_there.and_then(|it| it.fix.as_ref()) else {
        return Action::refusal(say!(problems_fix_outdated));
    };
    let open = Document::of(&fix.moves_to().map_or_else(|| problem.place.file.clone(), Source::from));
    let change = Change::new(
        fix.apply(now.workspace()),
        Some(open),
        say!(problems_fixed_one, fix = fix.title.words().sentence()),
    );
    change.altering([problem.place.file.clone()]).into()
}

pub(super) fn preview(workspace: &Workspace, problem: &Diagnostic) -> Option<Html> {
    let (fix, file) = (problem.fix.as_ref()?, &problem.place.file);
    Some(change(workspace, &fix.apply(workspace), file, &fix.moves_to().map_or_else(|| file.clone(), Source::from)))
}

/// How the file `from` differs from the file `to` afterwards.
fn change(before: &Workspace, after: &Workspace, from: &Source, to: &Source) -> Html {
    let text = |workspace: &Workspace, file: &Source| match file {
        Source::Args => edit::command_line(&workspace.args, edit::Shell::Posix),
        _ => Document::of(file).read(workspace).unwrap_or_default().text().into(),
    };
    let (old, new) = (text(before, from), text(after, to));
    html! {
        <div class="changes">
            if from != to { { diff(from.name(), to.name()) } }
            if old != new { { diff(&old, &new) } }
        </div>
    }
}

/// What the person typed to see only some problems. It limits what a fix button changes too.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Filter(pub(super) String);

impl Filter {
    pub(super) fn is_set(&self) -> bool {
        !self.0.trim().is_empty()
    }

    pub(super) fn matches(&self, problem: &Diagnostic) -> bool {
        let has_it = |text: &str| text.to_lowercase().contains(&self.0.trim().to_lowercase());
        !self.is_set()
            || [problem.rule, problem.place.file.name(), &problem.message.to_string(), &problem.severity.to_string()]
                .into_iter()
                .any(has_it)
    }
}

/// The problems to mend at once.
#[derive(Clone, PartialEq)]
pub(super) enum Batch {
    /// Those with a safe fix that match the filter, in any file.
    Safe(Filter),
    /// Those of one rule that match the filter, whether their fixes are safe or not.
    Rule(&'static str, Filter),
}

impl Batch {
    fn apply(&self, analysis: &Analysis) -> Fixed {
        match self {
            Self::Safe(filter) => fix_all(analysis, Fixes::Safe, |it| filter.matches(it)),
            Self::Rule(rule, filter) => fix_all(analysis, Fixes::All, |it| it.rule == *rule && filter.matches(it)),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FixAllProps {
    pub(super) batch: Batch,
    pub(super) onclose: Callback<()>,
}

/// Shows what a batch of fixes changes, and applies it.
#[component]
pub(super) fn FixAll(props: &FixAllProps) -> Html {
    let playground = use_playground();
    let before = playground.state.workspace.clone();
    let Fixed { workspace, mended, moved, .. } = props.batch.apply(&playground.analysis);
    let title = match props.batch {
        Batch::Rule(rule, _) => t!(problems_fix_every, rule),
        _ => t!(problems_fix_all_safe_title).into(),
    };
    let caution = match mended.iter().filter(|problem| problem.fix.as_ref().is_some_and(|fix| !fix.safe)).count() {
        0 => say!(problems_none_risky),
        risky => say!(problems_some_risky, count = risky),
    };
    let last_path = |file: &Source| {
        moved.iter().find(|(from, _)| file.path() == Some(from)).map_or_else(|| file.clone(), |(_, to)| to.into())
    };
    let mut files: Vec<&Source> = Vec::new();
    for file in mended.iter().map(|problem| &problem.place.file) {
        if !files.contains(&file) && !moved.iter().any(|(_, to)| file.path() == Some(to)) {
            files.push(file);
        }
    }
    let summary = say!(problems_in_files, problems = mended.len(), files = files.len());
    let section = |file: &&Source| {
        html! { <div class="changes is-one-of-many"><h3><code>{ file.name() }</code></h3>{ change(&before, &workspace, file, &last_path(file)) }</div> }
    };
    let sections: Html = files.iter().map(section).collect();
    let open = playground.state.open.as_ref().map(Document::source).filter(|open| last_path(open) != *open);
    let open = open.filter(|_| !playground.state.shows_overview).map(|moved| Document::of(&last_path(&moved)));
    let (onclose, notice) = (props.onclose.clone(), say!(problems_fixed_several, summary));
    let edited: Vec<Source> = files.iter().copied().cloned().collect();
    let onclick = move |_| {
        playground
            .dispatch(Change::new(workspace.clone(), open.clone(), notice.clone()).altering(edited.clone()).into());
        onclose.emit(());
    };
    html! {
        <Dialog {title} class="is-wide" onclose={&props.onclose}>
            <div class="stack">
                <div class="row fix-all-lead">
                    <p>{ prose(&say!(problems_will_mend, summary, caution)) }</p>
                    <button type="button" class="button is-primary" data-autofocus="" {onclick}>{ t!(problems_apply) }</button>
                </div>
                { sections }
            </div>
        </Dialog>
    }
}
