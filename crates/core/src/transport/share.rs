//! The copy of a workspace that is given to other people.
//!
//! A workspace holds the person's files whole. What they share holds what the prediction needs and the agents' own
//! text, however a file came in. All else stays out, unless they put it back.
//!
//! ```
//! use whichagent_core::{Workspace, share};
//!
//! let mut workspace = Workspace::default();
//! workspace.files.insert("project/CLAUDE.md".into(), "We buy Acme in May.".into());
//!
//! let mut choices = share::Choices::default();
//! let shared = share::copy(&workspace, &choices);
//! assert!(!shared.workspace.to_json().contains("Acme"));
//!
//! choices.put_back.set(&shared.items[0], true);
//! assert_eq!(share::copy(&workspace, &choices).workspace, workspace);
//! ```

mod files;
mod items;
pub(crate) mod json;
mod kinds;
mod outline;
mod session;
mod skeleton;
mod skill;
pub(crate) mod stub;

use std::collections::BTreeSet;

use items::Sieve;
pub use items::{Item, PutBack};
use serde_json::Value;

use super::changes::Hazard;
use crate::engine::discovery::excludes;
use crate::order::Gather;
use crate::rules::fix::edited;
pub use crate::secrets::private::Private;
use crate::secrets::{MASK, Redactor, encoding, private};
use crate::{Contents, Origins, Workspace, WorkspaceError, analyze, limits};

/// What the author asks for. The default is the most private copy that has the agents' prompts.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Choices {
    /// A stub takes the place of each agent's prompt, which makes a link far shorter.
    pub without_prompts: bool,
    /// What is shared although it would stay out.
    pub put_back: PutBack,
    /// Values to mask besides the workspace's own, such as those of the set-up that it is compared with.
    pub known: Redactor,
}

/// A workspace that is ready to be shared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shared {
    /// It predicts what the whole workspace does, and has no origins.
    pub workspace: Workspace,
    /// What stays out, and what would if it were not put back. A file's text that is put back may bring more items,
    /// since its secrets still stay out.
    pub items: Vec<Item>,
}

/// Makes the copy for a link, an embed or a shared export.
pub fn copy(whole: &Workspace, choices: &Choices) -> Shared {
    let whole = &with_excludes_pinned(whole);
    let analysis = analyze(whole);
    let mut sieve = Sieve::new(&analysis, choices);
    let mut workspace = whole.clone();
    workspace.origins = Origins::default();
    files::share(&analysis, &mut workspace, &mut sieve);
    session::share(&mut workspace, &mut sieve);
    if !workspace.absent.is_empty() {
        // A script's path is part of a hook's command, and goes with it.
        let named: BTreeSet<String> = analyze(&workspace).references().paths_to_look_for().map(String::from).gather();
        workspace.absent.retain(|path| named.contains(path));
    }
    Shared { workspace, items: sieve.items }
}

/// `claudeMdExcludes` goes by the files' real paths, which a copy does not have. So a pattern that depends on them
/// becomes a list of the files that it covers.
fn with_excludes_pinned(whole: &Workspace) -> Workspace {
    let mut pinned = whole.clone();
    // From the end, so that each place still fits its text.
    for (place, pattern) in excludes::without_real_paths(whole).into_iter().rev() {
        if let Some(contents) = place.file.path().and_then(|path| pinned.files.get_mut(path)) {
            *contents = edited(contents.text(), &[(place.span, &Value::from(pattern).to_string())]).into();
        }
    }
    pinned
}

/// The JSON of a workspace for a file or a link, if we would read it back, also with a line end after it.
///
/// # Errors
/// Names the limit that it is past. JSON is longer than the files in it, so this may refuse a workspace that we took.
pub fn to_json(workspace: &Workspace) -> Result<String, WorkspaceError> {
    workspace.check()?;
    let json = workspace.to_json();
    if json.len() + "\r\n".len() > limits::WORKSPACE_BYTES { Err(WorkspaceError::TooLarge) } else { Ok(json) }
}

/// What an agent's file lost when it was shared, if anything.
pub(super) fn what_is_missing(agent: &Contents) -> Option<Hazard> {
    let text = encoding::decoded(agent);
    if text.contains(stub::TEXT) {
        Some(Hazard::PromptLeftOut)
    } else {
        text.contains(MASK).then_some(Hazard::SecretMasked)
    }
}

/// The private values in one file's text, as they are written: likely secrets, the values of headers and of variables
/// that the prediction does not read, and the credentials and queries of addresses. Its prose is none of them.
pub(crate) fn private_values(contents: &Contents) -> Vec<String> {
    let text = encoding::decoded(contents);
    private::in_file(text.as_bytes()).into_iter().map(|found| text[found.range].into()).collect()
}

#[cfg(test)]
mod tests {
    use super::private_values;

    #[test]
    fn private_values_are_those_of_variables_headers_addresses_and_secrets() {
        let settings = r#"{"model": "opus", "env": {"ANTHROPIC_MODEL": "opus", "WHO": "ann", "REF": "${WHO}"}}"#;
        assert_eq!(private_values(&settings.into()), ["ann"]);
        let agent =
            "---\nname: a\nx:\n  url: https://me@x/?a=b\n  headers: {Team: red}\n---\nUse DB_PASSWORD=Summer24up now.";
        assert_eq!(private_values(&agent.into()), ["me", "a=b", "red", "Summer24up"]);
    }
}
