//! Puts the files of a drop into a workspace.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Proof, Slot, Target};
use super::{Clash, Destination, Intake, Kind, LeftOut, Reason, Report, Taken, allow, reduce};
use crate::engine::paths::file_name;
use crate::engine::session::plugins::MANIFEST;
use crate::{Contents, Workspace};

/// The plugin that [`Destination::Plugin`] makes.
const NEW_PLUGIN: &str = "plugins/my-plugin";

pub(super) fn place(
    intake: &Intake,
    workspace: Workspace,
    destination: Destination,
    clash: Clash,
) -> (Workspace, Report) {
    let files =
        || intake.read.iter().filter_map(|(source, contents)| Some((source, intake.slots.get(source)?, contents)));
    let manifests = files().filter_map(|(_, slot, contents)| match &slot.target {
        Target::Plugin { folder, path, .. } if path == MANIFEST => Some((folder.as_str(), contents)),
        _ => None,
    });
    let mut placer = Placer {
        workspace,
        report: Report { left_out: intake.left_out.clone(), ..Report::default() },
        destination,
        clash,
        manifests: manifests.collect(),
        placed: BTreeSet::new(),
    };
    for (source, slot, contents) in files() {
        match placer.put(slot, contents) {
            Ok(Some((path, clashed))) => {
                placer.report.taken.push(Taken { source: source.clone(), path, kind: slot.kind, clashed });
            }
            Ok(None) => {}
            Err(reason) => placer.report.left_out.push(LeftOut { path: source.clone(), reason }),
        }
    }
    (placer.workspace, placer.report)
}

struct Placer<'a> {
    workspace: Workspace,
    report: Report,
    destination: Destination,
    clash: Clash,
    /// A plugin's folder → its manifest.
    manifests: BTreeMap<&'a str, &'a Contents>,
    /// The paths that this drop has filled, which it must not replace.
    placed: BTreeSet<String>,
}

impl Placer<'_> {
    /// The path that it got, and whether the one it wanted was in use. Server names get no path.
    fn put(&mut self, slot: &Slot, contents: &Contents) -> Result<Option<(String, bool)>, Reason> {
        if slot.kind == Kind::Servers {
            self.add_servers(&slot.target, contents);
            return Ok(None);
        }
        let path = match &slot.target {
            Target::Fixed(path) | Target::Exported(path) => path.clone(),
            Target::Asked(path) => self.asked(path),
            Target::AgentsFlag => return self.set_agents_flag(contents).map(Some),
            Target::Plugin { folder, path, installed } => {
                if slot.proof == Proof::Listed && !self.is_listed(folder, path, contents) {
                    return Err(Reason::NotNeeded);
                }
                if !installed {
                    self.add_plugin_flag(folder);
                }
                format!("{folder}/{path}")
            }
        };
        self.insert(path, slot.kind, contents).map(Some)
    }

    fn asked(&mut self, path: &str) -> String {
        match self.destination {
            Destination::User => format!("home/.claude/{path}"),
            Destination::Managed if path == "settings.json" => "managed/managed-settings.json".into(),
            Destination::Managed if path == "CLAUDE.md" => "managed/CLAUDE.md".into(),
            Destination::Managed => format!("managed/.claude/{path}"),
            Destination::Plugin if Kind::in_plugin(path).is_some() => {
                let manifest = self.workspace.files.entry(format!("{NEW_PLUGIN}/{MANIFEST}"));
                manifest.or_insert_with(|| "{ \"name\": \"my-plugin\" }\n".into());
                self.add_plugin_flag(NEW_PLUGIN);
                format!("{NEW_PLUGIN}/{path}")
            }
            Destination::Project | Destination::Plugin => format!("project/.claude/{path}"),
        }
    }

    fn insert(&mut self, wish: String, kind: Kind, contents: &Contents) -> Result<(String, bool), Reason> {
        let is_free = |path: &String| self.workspace.files.get(path).is_none_or(|old| old == contents);
        let clashed = !is_free(&wish);
        let mut path = wish.clone();
        if clashed && (self.clash == Clash::KeepBoth || self.placed.contains(&wish)) {
            if kind != Kind::Agent {
                return Err(Reason::Exists(wish));
            }
            let name = file_name(&wish);
            let (stem, extension) = wish.split_at(wish.len() - name.len() + name.find('.').unwrap_or(name.len()));
            path = (2..).map(|number| format!("{stem}-{number}{extension}")).find(is_free).unwrap_or(path);
        }
        self.workspace.files.insert(path.clone(), contents.clone());
        self.placed.insert(path.clone());
        Ok((path, clashed))
    }

    /// Named by the manifest; or an agent that it fails to name, which is worth a warning.
    fn is_listed(&self, folder: &str, path: &str, contents: &Contents) -> bool {
        let manifest = self.manifests.get(folder).and_then(|manifest| manifest.as_str()).unwrap_or("");
        let names =
            |path: &str| [format!("\"./{path}\""), format!("\"{path}\"")].iter().any(|it| manifest.contains(it));
        let in_named_folder =
            path.rsplit_once('/').is_none_or(|(folder, _)| names(folder) || names(&format!("{folder}/")));
        names(path) || in_named_folder && allow::looks_like_agent(contents.bytes())
    }

    fn add_plugin_flag(&mut self, folder: &str) {
        let value = format!("{{root}}/{folder}");
        if !self.workspace.args.contains(&value) {
            self.workspace.args.extend(["--plugin-dir".into(), value]);
        }
    }

    fn set_agents_flag(&mut self, contents: &Contents) -> Result<(String, bool), Reason> {
        let json = String::from_utf8_lossy(contents.bytes()).trim_start_matches('\u{feff}').trim().to_owned();
        let args = &mut self.workspace.args;
        let old = args.iter().rposition(|arg| arg == "--agents").and_then(|flag| args.get_mut(flag + 1));
        let clashed = old.as_ref().is_some_and(|old| **old != json);
        match old {
            Some(_) if clashed && self.clash == Clash::KeepBoth => return Err(Reason::Exists("--agents".into())),
            Some(old) => *old = json,
            None => args.extend(["--agents".into(), json]),
        }
        Ok(("--agents".into(), clashed))
    }

    fn add_servers(&mut self, target: &Target, contents: &Contents) {
        let prefix = match target {
            // Whether an installed plugin is on is not known yet, so its servers stay "not checked".
            Target::Plugin { installed: true, .. } => return,
            Target::Plugin { folder, .. } => {
                let manifest = self.manifests.get(folder.as_str()).and_then(|it| reduce::parse(it.bytes()));
                let name = manifest.as_ref().and_then(|manifest| manifest["name"].as_str());
                format!("plugin:{}:", name.unwrap_or(file_name(folder)))
            }
            _ => String::new(),
        };
        for name in reduce::server_names(contents.bytes()) {
            let name = format!("{prefix}{name}");
            self.workspace.mcp.entry(name.clone()).or_default();
            self.report.servers.push(name);
        }
    }
}
