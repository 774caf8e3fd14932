//! A set-up, cut down to what may be given to somebody else.

use std::path::{Path, PathBuf};

use super::report::Taken;
use super::{DiskSource, Setup, Start};
use crate::Workspace;
use crate::engine::paths::{HOME, PROJECT, ROOT};
use crate::order::Order;
use crate::transport::classify::Kind;
use crate::transport::share::{self, Choices, Item};

/// What becomes of the files behind a link that leads out of its repository.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    /// They are left out.
    LeaveOut,
    /// They are taken like any other, but for one that stands for an agent and is none.
    Include,
}

/// What [`Setup::shareable`] makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shareable {
    /// The [shared copy](share::copy), with no path of the home folder or the project.
    pub workspace: Workspace,
    /// What stays out of it.
    pub items: Vec<Item>,
    /// The files that came from the disk.
    pub taken: Vec<Taken>,
    /// The files, by their paths in the set-up, that are left out and that [`Linked::Include`] would take.
    pub linked: Vec<String>,
    /// Those that are never taken, because they are links to something else than an agent.
    pub private: Vec<String>,
}

impl Setup {
    /// The set-up as it may be exported or put in a link.
    pub fn shareable(&self, start: &Start, linked: Linked, choices: &Choices) -> Shareable {
        let mut shareable = Shareable {
            workspace: self.workspace.clone(),
            items: Vec::new(),
            taken: Vec::new(),
            linked: Vec::new(),
            private: Vec::new(),
        };
        for (path, DiskSource { kind, link, .. }) in self.sources.iter() {
            let left_out = match link {
                Some(link) if *kind == Kind::Agent && !link.is_agent => &mut shareable.private,
                Some(_) if linked == Linked::LeaveOut => &mut shareable.linked,
                _ => {
                    shareable.taken.push(Taken::new(path.clone(), path.into(), *kind));
                    continue;
                }
            };
            left_out.push(path.clone());
            shareable.workspace.forget_file(path);
        }
        let shared = share::copy(&shareable.workspace, choices);
        (shareable.workspace, shareable.items) = (shared.workspace, shared.items);
        self.hide_real_folders(&mut shareable.workspace, start);
        shareable
    }

    /// Writes `{root}/project` and `{root}/home` for those folders' paths, which hold the person's name.
    fn hide_real_folders(&self, workspace: &mut Workspace, start: &Start) {
        let spellings = self.spellings(start);
        let hide = |bytes: &[u8]| {
            spellings.iter().fold(bytes.to_vec(), |bytes, (spelling, by)| replace_path(&bytes, spelling, by))
        };
        for path in self.sources.keys() {
            if let Some(contents) = workspace.files.get_mut(path) {
                *contents = hide(contents.bytes()).into();
            }
        }
        for text in workspace.args.iter_mut().chain(workspace.env.values_mut()) {
            *text = String::from_utf8_lossy(&hide(text.as_bytes())).into_owned();
        }
    }

    /// Each way to write those folders' paths, the longest first, with what takes its place.
    fn spellings(&self, start: &Start) -> Vec<(String, String)> {
        let mounted = [(start.home.as_deref(), HOME), (self.project_root(), PROJECT)];
        // The home folder may be known by a path with a link in it.
        let as_typed = ["HOME", "USERPROFILE"].map(|variable| (start.env.get(variable).map(Path::new), HOME));
        let folders = mounted.into_iter().chain(as_typed).filter_map(|(real, folder)| Some((real?, folder)));
        let mut spellings = Vec::new();
        for (real, folder) in folders.filter(|(real, _)| real.parent().is_some()) {
            let real = real.components().collect::<PathBuf>().to_string_lossy().into_owned();
            for spelling in [real.replace('\\', "\\\\"), real.replace('\\', "/"), real] {
                spellings.push((spelling, format!("{ROOT}{folder}")));
            }
        }
        spellings.order_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
        spellings.dedup();
        spellings
    }
}

/// Only where `path` stands whole: `/home/ann` is not in `/home/anna`.
fn replace_path(text: &[u8], path: &str, by: &str) -> Vec<u8> {
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let mut out = Vec::with_capacity(text.len());
    let mut done = 0;
    for start in memchr::memmem::find_iter(text, path) {
        let end = start + path.len();
        // After `}`, it is the end of a path such as `{root}/home`.
        let starts_here = !text[..start].last().is_some_and(|byte| is_name(byte) || *byte == b'}');
        if starts_here && !text.get(end).is_some_and(is_name) {
            out.extend(&text[done..start]);
            out.extend(by.as_bytes());
            done = end;
        }
    }
    out.extend(&text[done..]);
    out
}
