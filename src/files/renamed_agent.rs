//! When an agent gets another name, offers to update the commands, skills and hooks that call it by the old one.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use whichagent_core::{Analysis, edit};
use whichagent_words::Message;

use crate::playground::use_playground;
use crate::state::{Action, Change, Document, Offer, differing};
use crate::ui::*;

/// How long a new name must stand, in milliseconds, before it counts as typed to its end.
const SETTLING: u32 = 800;

/// A sentence and a button, if anything still names `old` now that the agent is called `new`.
pub(super) fn offer_to_redirect(analysis: &Analysis, old: &str, new: &str) -> Option<(Message, Offer)> {
    let count = edit::redirect_references(analysis, old, new)?.references;
    let text = say!(files_references_broken, new, count, old);
    let (old, new) = (old.to_owned(), new.to_owned());
    let accept = Callback::from(move |now: Rc<Analysis>| match edit::redirect_references(&now, &old, &new) {
        Some(done) => {
            let (references, files) = (done.references, done.files);
            let edited = differing(now.workspace(), &done.workspace);
            Change::new(done.workspace, None, say!(files_references_changed, references, files, new))
                .altering(edited)
                .into()
        }
        None => Action::refusal(say!(files_no_references_left, old)),
    });
    Some((text, Offer { label: t!(files_update_references).into(), accept }))
}

/// The agents of one document.
#[derive(Clone, PartialEq)]
struct Names {
    document: Option<Document>,
    names: Vec<String>,
}

impl Names {
    /// The old name and the new, if exactly one agent has another name in `later`.
    fn renaming<'a>(&'a self, later: &'a Self) -> Option<(&'a str, &'a str)> {
        let only_in = |these: &'a Self, those: &Self| -> Vec<&'a String> {
            these.names.iter().filter(|name| !those.names.contains(name)).collect()
        };
        let ([old], [new]) = (&only_in(self, later)[..], &only_in(later, self)[..]) else { return None };
        Some((old.as_str(), new.as_str()))
    }
}

/// Watches the names in the open document.
#[hook]
pub(crate) fn use_renamed_agent() {
    let playground = use_playground();
    let document = playground.state.open.clone();
    let agents = document.iter().flat_map(|open| playground.analysis.agents_in(open.source()));
    let names = agents.filter(|agent| agent.loads()).map(|agent| agent.name().to_owned()).collect();
    // The names that other files are taken to use. They stay while a name is half typed, or its file is broken.
    let known = use_mut_ref(|| Names { document: None, names: Vec::new() });
    let now = Names { document, names };
    let has_callers = |name: &str| playground.analysis.references().to(name).next().is_some();
    let is_followed = known.borrow().renaming(&now).is_some_and(|(_, new)| has_callers(new));
    use_effect_with((now, is_followed), move |(now, is_followed)| {
        let now = now.clone();
        if *is_followed || known.borrow().document != now.document {
            known.replace(now.clone());
        }
        let has_changed = *known.borrow() != now;
        let timer = has_changed.then(|| {
            Timeout::new(SETTLING, move || {
                let renaming = known.borrow().renaming(&now).map(|(old, new)| (old.to_owned(), new.to_owned()));
                let analysis = playground.latest_analysis();
                match renaming.and_then(|(old, new)| offer_to_redirect(&analysis, &old, &new)) {
                    Some((text, offer)) => playground.dispatch(Action::Offer(text, offer)),
                    None if now.names.len() >= known.borrow().names.len() => drop(known.replace(now)),
                    None => {}
                }
            })
        });
        move || drop(timer)
    });
}
