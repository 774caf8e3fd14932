//! Which release of Claude Code is installed, as far as files tell. The program is never run, and never read.

use std::path::{Path, PathBuf};

use super::disk::{Disk, Start, name_of};
use super::reader::parse_json;
use crate::limits;

const PACKAGE: &str = "@anthropic-ai/claude-code";
const LAUNCHERS: &[&str] = if cfg!(windows) { &["claude.exe", "claude.cmd"] } else { &["claude"] };
/// Where the installers put the launcher, from the home folder. A hook or an editor often has neither in its `PATH`.
const USUAL_FOLDERS: [&str; 2] = [".local/bin", ".claude/local"];

/// The version of the `claude` that a shell would start here, if its files tell.
pub(super) fn installed_release(disk: &dyn Disk, start: &Start) -> Option<String> {
    let path = start.env.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH"));
    let in_path = path.into_iter().flat_map(|(_, list)| list.split(if cfg!(windows) { ';' } else { ':' }));
    let in_path = in_path.map(PathBuf::from).filter(|folder| folder.is_absolute());
    let usual = start.home.iter().flat_map(|home| USUAL_FOLDERS.map(|folder| home.join(folder)));
    let mut launchers = in_path.chain(usual).flat_map(|folder| LAUNCHERS.iter().map(move |name| folder.join(name)));
    let program = launchers.find_map(|launcher| disk.real_path(&launcher))?;
    named_in_path(&program).or_else(|| of_package(disk, &program))
}

/// The native installer links to `versions/2.1.300`, and Homebrew to `claude-code/2.1.300/claude`.
fn named_in_path(program: &Path) -> Option<String> {
    let is_in_its_folder = |path: &&Path| {
        let folder = path.parent().map(name_of).unwrap_or_default();
        folder == "versions" || folder.starts_with("claude-code")
    };
    program.ancestors().take(2).filter(is_in_its_folder).map(name_of).find(|name| is_version(name))
}

/// npm links to a file in its package, or puts a script beside the `node_modules` that holds it.
fn of_package(disk: &dyn Disk, program: &Path) -> Option<String> {
    let beside = program.with_file_name("node_modules").join(PACKAGE);
    program.ancestors().skip(1).take(2).chain([beside.as_path()]).find_map(|folder| {
        let package = parse_json(&disk.read(&folder.join("package.json"), limits::FILE_BYTES).ok()?);
        let is_claude_code = package["name"].as_str().is_some_and(|name| name.starts_with(PACKAGE));
        package["version"].as_str().filter(|version| is_claude_code && is_version(version)).map(String::from)
    })
}

fn is_version(text: &str) -> bool {
    text.split('.').count() == 3 && text.split('.').all(|number| number.parse::<u32>().is_ok())
}
