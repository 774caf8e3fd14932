//! Claude Code's flags that point to the disk.

use std::path::Path;

use super::disk::Entry;
use super::note::{Note, Subject};
use super::reader::{Read, Reader};
use crate::engine::catalogue::flags;
use crate::engine::paths::ROOT;
use crate::engine::session::command_line::CommandLine;
use crate::transport::classify::Kind;
use crate::transport::share::json::server_names;

impl Reader<'_> {
    /// Adds the arguments, reads what they point to, and turns their paths into the workspace's.
    pub(super) fn add_flags(&mut self) -> Read {
        let command = CommandLine::read(&self.start.args);
        if command.has(flags::STRICT_MCP) {
            self.setup.workspace.mcp.clear();
        }
        if command.has(flags::PRINT) {
            self.setup.workspace.interactive = false;
        }
        let mut args = self.start.args.clone();
        for (flag, index, typed) in values(&command) {
            if let Some(located) = self.follow(flag, typed)? {
                replace_value(&mut args[index], typed, &located);
            }
        }
        self.setup.workspace.args.extend(args);
        Ok(())
    }

    /// Reads what a flag's value points to, and returns the value that points there in the workspace.
    fn follow(&mut self, flag: &'static str, typed: &str) -> Read<Option<String>> {
        let real = self.start.resolve(Path::new(typed));
        let entry = self.disk.entry(&real);
        let is_zipped_plugin =
            flag == flags::PLUGIN_DIR && entry == Entry::File && typed.to_lowercase().ends_with(".zip");
        if matches!(flag, flags::PLUGIN_DIR | flags::ADD_DIR) && entry != Entry::Folder && !is_zipped_plugin {
            self.setup.notes.push(Note(Subject::NoSuchFolder(flag, typed.into())));
        }
        let located = match flag {
            flags::PLUGIN_DIR if is_zipped_plugin => self.add_zipped_plugin(&real)?,
            flags::PLUGIN_DIR => self.add_plugin_dir(&real)?,
            flags::ADD_DIR => {
                self.setup.mounts.add_beside_project(&real);
                self.setup.progress.boundaries.add_repository(self.disk, &real);
                self.add_working_folder(&real)?;
                self.setup.mounts.locate(&real)
            }
            flags::MCP_CONFIG if is_json(typed) => {
                self.connect(server_names(typed.as_bytes()));
                return Ok(None);
            }
            flags::MCP_CONFIG => {
                self.connect_from(&real);
                self.setup.mounts.locate(&real)
            }
            flags::AGENTS | flags::SETTINGS if !is_json(typed) && entry == Entry::File => {
                let path = self.add(&real, if flag == flags::AGENTS { Kind::Agent } else { Kind::Settings })?;
                // These two would take `{root}/…` for JSON.
                return Ok(Some("../".repeat(self.setup.workspace.cwd.split('/').count()) + &path));
            }
            _ => return Ok(None),
        };
        Ok(Some(format!("{ROOT}{located}")))
    }
}

pub(super) fn is_json(value: &str) -> bool {
    value.trim_start().starts_with(['{', '[']) && !value.starts_with(ROOT)
}

/// Each value of a flag, with that flag and the index of the argument that holds it.
pub(super) fn values(command: &CommandLine) -> impl Iterator<Item = (&'static str, usize, &str)> {
    command.given.iter().flat_map(|given| {
        let first = given.indices.end - given.values.len();
        given.values.iter().enumerate().map(move |(nth, value)| (given.name, first + nth, value.text.as_str()))
    })
}

/// The argument is the value alone, or `--flag=value`.
pub(super) fn replace_value(argument: &mut String, value: &str, by: &str) {
    argument.replace_range(argument.len() - value.len().., by);
}
