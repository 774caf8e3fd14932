//! A gate that fails closed: it passes a change only if it can show that the change is harmless.
//!
//! ```
//! use whichagent_core::gate::gate;
//! use whichagent_core::{Workspace, analyze};
//!
//! let with = |fields: &str| {
//!     let file = format!("---\nname: locator\ndescription: Finds code\n{fields}---\nFind it.");
//!     let mut workspace = Workspace::default();
//!     workspace.files.insert("project/.claude/agents/locator.md".into(), file.into());
//!     analyze(&workspace)
//! };
//! let objections = gate(&with("tools: Read\n"), &with("tools: Read, Write\n"));
//! assert_eq!(objections[0].to_string(), "`locator` can now write: `tools` was changed. It gains Write.");
//! assert!(gate(&with("tools: Read, Write\n"), &with("tools: Read\n")).is_empty());
//! ```

mod access;
mod edit;
mod keys;
mod named;
mod objection;
mod scripts;
mod wording;

use objection::Harm;
pub use objection::Objection;

use crate::analysis::Analysis;

/// The bytes of the file at a path of the workspace, if there is one.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// A set-up before or after a change.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    /// What Claude Code does with it.
    pub analysis: &'a Analysis,
    /// Reads what a workspace does not hold: the scripts of hooks, and how servers are started.
    pub disk: Option<ReadFile<'a>>,
    /// The keys that the team's own tools read from an agent's frontmatter.
    pub own_fields: &'a [String],
}

impl<'a> From<&'a Analysis> for Side<'a> {
    fn from(analysis: &'a Analysis) -> Self {
        Self { analysis, disk: None, own_fields: &[] }
    }
}

impl Side<'_> {
    /// With LF line ends, since git may have changed those of a working tree.
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let in_workspace = self.analysis.workspace().files.get(path).map(|contents| contents.bytes().to_vec());
        let mut bytes = in_workspace.or_else(|| self.disk?(path))?;
        if !bytes.contains(&0) {
            let lines = bytes.split(|byte| *byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
            bytes = lines.collect::<Vec<_>>().join(&b'\n');
        }
        Some(bytes)
    }
}

/// All that keeps a change from being harmless.
///
/// A terminal's mode hides the mode of an agent, so a set-up for a terminal is judged under `-p` too.
pub fn gate<'a>(before: impl Into<Side<'a>>, after: impl Into<Side<'a>>) -> Vec<Objection> {
    let (before, after) = (before.into(), after.into());
    let (old, new) = (before.analysis, after.analysis);
    if let Some(verdict) = new.start_verdict().filter(|_| old.starts()) {
        return vec![Objection::of_session(Harm::StopsWorking(Some(verdict.sentence)), verdict.cause)];
    }
    let mut objections = access::objections(old, new);
    if old.workspace().interactive && new.workspace().interactive {
        let unattended = access::objections(&in_print_mode(old), &in_print_mode(new));
        Objection::add_new(&mut objections, unattended.into_iter().map(Objection::only_in_print_mode));
    }
    objections.extend(named::objections(old, new));
    objections.extend(keys::objections(before, after));
    objections.extend(scripts::objections(before, after));
    objections
}

fn in_print_mode(analysis: &Analysis) -> Analysis {
    let mut workspace = analysis.workspace().clone();
    workspace.interactive = false;
    analysis.update(&workspace)
}
