//! What is taken from a disk, and where it goes in a workspace.
//!
//! Files are taken by allow-list: agent files and near misses, manifests, the settings that we model,
//! the names of MCP servers, and stubs of instruction files and skills. Limits apply after that.
//!
//! ```
//! use whichagent_core::Workspace;
//! use whichagent_core::intake::{Clash, Destination, Intake};
//!
//! let mut intake = Intake::new(["shop/.claude/agents/a.md", "shop/.env", "shop/node_modules/"]);
//! for path in intake.wanted() {
//!     intake.add(&path, b"---\nname: a\ndescription: A\n---\n".to_vec())?;
//! }
//! assert!(!intake.needs_destination());
//! let (workspace, report) = intake.place(&Workspace::default(), Destination::Project, Clash::KeepBoth)?;
//! assert!(workspace.files.contains_key("project/.claude/agents/a.md"));
//! assert_eq!(report.left_out.len(), 2);
//! # Ok::<(), whichagent_core::WorkspaceError>(())
//! ```

mod allow;
mod layout;
mod outline;
mod place;
mod reduce;
mod report;
mod skeleton;
pub(crate) mod stub;

use std::collections::BTreeMap;

pub use allow::{Kind, enters, is_incidental, looks_like_agent};
use layout::{Proof, Slot, Target};
pub use outline::Outlines;
pub use reduce::{is_modelled_variable, server_names};
pub use report::{LeftOut, Reason, Report, Taken};
use serde_json::Value;

use crate::engine::paths;
use crate::{Contents, Workspace, WorkspaceError, limits};

/// Marks a folder or zip as an exported workspace, and holds its session.
pub(crate) const SESSION_FILE: &str = "whichagent-workspace.json";
/// No file system takes a longer path.
pub(crate) const LONGEST_PATH: usize = 4096;

/// Where files go when their paths do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// `project/.claude/`.
    Project,
    /// `home/.claude/`.
    User,
    /// `managed/.claude/`.
    Managed,
    /// A new plugin, with a manifest and `--plugin-dir`.
    Plugin,
}

/// What to do when the workspace has another file at the same path. Either way it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clash {
    /// An agent file gets a numbered name; any other file is left out.
    KeepBoth,
    /// The new file takes the place of the old.
    Replace,
}

/// One drop: [list](Self::new) it, [add](Self::add) what is [wanted](Self::wanted), then [place](Self::place) it.
#[derive(Clone, Debug, Default)]
pub struct Intake {
    slots: BTreeMap<String, Slot>,
    read: BTreeMap<String, Contents>,
    bytes: usize,
    left_out: Vec<LeftOut>,
    outlines: Outlines,
    /// An exported workspace, which the other files are added to.
    export: Option<Workspace>,
}

impl Intake {
    /// Decides from the paths alone what to read. They begin with the name of what was dropped, as in
    /// `repo/.claude/agents/a.md`. A folder that was not [entered](enters) is listed with a `/` at its end.
    pub fn new<P: AsRef<str>>(paths: impl IntoIterator<Item = P>) -> Self {
        let paths: Vec<P> = paths.into_iter().collect();
        let (slots, left_out) = layout::plan(&paths.iter().map(AsRef::as_ref).collect::<Vec<_>>());
        Self { slots, left_out, ..Self::default() }
    }

    /// The paths to read, as they were given.
    pub fn wanted(&self) -> Vec<String> {
        self.slots.keys().cloned().collect()
    }

    /// Whether a wanted file of `size` bytes is worth reading. If not, it is reported as too large.
    pub fn fits(&mut self, path: &str, size: u64) -> bool {
        let Some(slot) = self.slots.get(path) else { return false };
        // What shrinks on the way in is measured afterwards.
        let limit = if slot.kind == Kind::Agent { limits::FILE_BYTES } else { limits::WORKSPACE_BYTES };
        let fits = size <= limit as u64;
        if !fits {
            self.leave_out(path, Reason::TooLarge);
        }
        fits
    }

    /// Takes what the allow-list keeps of a wanted file. Any other path is passed over.
    ///
    /// # Errors
    /// The drop is now past a limit, or the file is an exported workspace that cannot be read.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), WorkspaceError> {
        let Some(slot) = self.slots.get_mut(path) else { return Ok(()) };
        match slot.proof {
            Proof::Workspace => return Workspace::from_json(&bytes).map(|export| self.export = Some(export)),
            Proof::Json if is_agents_json(&bytes) => slot.target = Target::AgentsFlag,
            Proof::Json if is_workspace(&bytes) => {
                return Workspace::from_json(&bytes).map(|export| self.export = Some(export));
            }
            Proof::Json => return self.refuse(path, Reason::NotNeeded),
            Proof::Fields if !allow::looks_like_agent(&bytes) => return self.refuse(path, Reason::NotAnAgent),
            _ => {}
        }
        let unchanged = slot.kind == Kind::Agent || matches!(slot.target, Target::Exported(_) | Target::AgentsFlag);
        let kept = match slot.kind {
            _ if unchanged => bytes,
            Kind::Instructions => self.outline(path, &bytes.into()),
            kind => kind.reduce(&bytes),
        };
        if kept.len() > limits::FILE_BYTES {
            return self.refuse(path, Reason::TooLarge);
        }
        self.bytes += kept.len();
        self.read.insert(path.into(), kept.into());
        match () {
            () if self.read.len() > limits::FILES => Err(WorkspaceError::TooManyFiles),
            () if self.bytes > limits::WORKSPACE_BYTES => Err(WorkspaceError::TooLarge),
            () => Ok(()),
        }
    }

    /// The stub keeps the imports of files that are taken anyway.
    fn outline(&mut self, path: &str, file: &Contents) -> Vec<u8> {
        let mut imports = Outlines::imports(file);
        imports.retain(|import| self.slots.contains_key(&paths::resolve(paths::parent(path), import)));
        self.outlines.stub(file, &imports)
    }

    fn refuse(&mut self, path: &str, reason: Reason) -> Result<(), WorkspaceError> {
        self.leave_out(path, reason);
        Ok(())
    }

    /// Reports a wanted file that could not be read.
    pub fn leave_out(&mut self, path: &str, reason: Reason) {
        self.slots.remove(path);
        self.left_out.push(LeftOut { path: path.into(), reason });
    }

    /// Whether the scope of some file is not evident, so that the person must be asked. Call it after reading.
    pub fn needs_destination(&self) -> bool {
        self.read.keys().any(|path| self.slots.get(path).is_some_and(|slot| matches!(slot.target, Target::Asked(_))))
    }

    /// Whether this is an exported workspace. It stands alone: [`place`](Self::place) ignores the one it is given.
    pub fn is_workspace(&self) -> bool {
        self.export.is_some()
    }

    /// `workspace` with the files added, and what became of each. `destination` counts only if it is
    /// [needed](Self::needs_destination).
    ///
    /// # Errors
    /// The result would be past a limit.
    pub fn place(
        &self,
        workspace: &Workspace,
        destination: Destination,
        clash: Clash,
    ) -> Result<(Workspace, Report), WorkspaceError> {
        let (workspace, report) = match &self.export {
            Some(export) => place::place(self, export.clone(), destination, Clash::Replace),
            None => place::place(self, workspace.clone(), destination, clash),
        };
        workspace.check()?;
        Ok((workspace, report))
    }
}

/// Goes by its keys, so that a damaged export is reported as one.
fn is_workspace(bytes: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(bytes, key.as_bytes()).is_some();
    match reduce::parse(bytes) {
        Some(value) => value["files"].is_object() || value["claudeCode"].is_string(),
        None => has("\"claudeCode\"") || has("\"files\""),
    }
}

fn is_agents_json(bytes: &[u8]) -> bool {
    let Some(Value::Object(agents)) = reduce::parse(bytes) else { return false };
    let is_agent = |agent: &Value| agent["description"].is_string() || agent["prompt"].is_string();
    agents.values().all(Value::is_object) && agents.values().any(is_agent)
}
