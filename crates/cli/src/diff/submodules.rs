//! Submodules, whose files are in no revision of this repository. A change of one that a set-up uses cannot be judged.

use std::path::Path;

use whichagent_core::setup::Setup;

/// The folders of a plugin from which Claude Code loads or runs something.
const PARTS_OF_PLUGINS: [&str; 5] = ["agents", "bin", "commands", "hooks", "skills"];

/// Whether Claude Code may load or run what is in the submodule at `folder`.
pub(super) fn is_used<'a>(folder: &Path, root: &Path, mut setups: impl Iterator<Item = &'a Setup>) -> bool {
    let inside = folder.strip_prefix(root).unwrap_or(folder);
    let is_part_of_plugin = |it: &Path| {
        PARTS_OF_PLUGINS.iter().any(|part| it.ends_with(part)) && it.with_file_name(".claude-plugin").exists()
    };
    inside.iter().any(|name| name == ".claude")
        || folder.ancestors().take_while(|it| *it != root).any(is_part_of_plugin)
        || setups.any(|setup| names(setup, &inside.to_string_lossy().replace('\\', "/")))
}

/// Whether a hook's command, a script or a manifest has the path. Prose may only speak of it.
fn names(setup: &Setup, path: &str) -> bool {
    let mut texts = setup.workspace.files.iter().map(|(file, contents)| match file.ends_with(".md") {
        true => contents.text().strip_prefix("---").and_then(|rest| rest.split("\n---").next()).unwrap_or_default(),
        false => contents.text(),
    });
    texts.any(|text| text.contains(&format!("{path}/")) || text.contains(&format!("{path}\"")))
}
