//! Claude Code's flags that point to the disk.

use std::path::Path;

use whichagent_core::WorkspaceError;
use whichagent_core::intake::{self, Kind};

use super::Setup;
use crate::output;

impl Setup {
    /// Adds the arguments, reads what they point to, and turns their paths into the workspace's.
    pub(super) fn add_flags(&mut self, args: &[String]) -> Result<(), WorkspaceError> {
        if args.iter().any(|arg| arg == "--strict-mcp-config") {
            self.workspace.mcp.clear();
        }
        let mut flag = "";
        for arg in args {
            let (before, value) = match arg.split_once('=') {
                Some((name, value)) if name.starts_with("--") => {
                    flag = name;
                    (&arg[..=name.len()], value)
                }
                _ if arg.starts_with('-') => {
                    flag = arg;
                    self.workspace.interactive &= !matches!(flag, "-p" | "--print");
                    self.workspace.args.push(arg.clone());
                    continue;
                }
                _ => ("", arg.as_str()),
            };
            // These two take a value that starts with `{` for JSON.
            let root = if matches!(flag, "--agents" | "--settings") {
                "../".repeat(self.workspace.cwd.split('/').count())
            } else {
                "{root}/".into()
            };
            let located = self.follow(flag, value)?.map(|path| root + &path);
            self.workspace.args.push(format!("{before}{}", located.as_deref().unwrap_or(value)));
            if !matches!(flag, "--add-dir" | "--mcp-config") {
                flag = "";
            }
        }
        Ok(())
    }

    /// Reads what the `value` of `flag` points to, and returns its path in the workspace.
    fn follow(&mut self, flag: &str, value: &str) -> Result<Option<String>, WorkspaceError> {
        let real = self.here.resolve(Path::new(value));
        let is_json = value.trim_start().starts_with(['{', '[']);
        if matches!(flag, "--plugin-dir" | "--add-dir") && !real.is_dir() {
            output::note(format!("`{flag} {value}` names no folder, so it adds nothing."));
        }
        match flag {
            "--plugin-dir" => return self.add_plugin_dir(&real).map(Some),
            "--add-dir" => {
                self.mount_added(&real);
                self.add_working_folder(&real)?;
            }
            "--agents" | "--settings" if !is_json && real.is_file() => {
                let path = self.locate(&real);
                self.add(&real, path, if flag == "--agents" { Kind::Agent } else { Kind::Settings })?;
            }
            "--mcp-config" if is_json => {
                self.workspace.mcp.extend(intake::server_names(value.as_bytes()).into_iter().map(|name| (name, None)));
                return Ok(None);
            }
            "--mcp-config" => self.add_servers(&real, ""),
            _ => return Ok(None),
        }
        Ok(Some(self.locate(&real)))
    }
}
