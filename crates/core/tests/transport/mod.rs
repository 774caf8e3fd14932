//! How workspaces get in and out: links, zips, drops, and the masking of secrets.

mod archive;
mod changes;
mod dropped;
mod link;
mod reduce;
mod refresh;
mod secrets;
mod share;

use crate::support::random::{Rng, for_any};
use whichagent_core::{CLAUDE_CODE_VERSION, Call, Workspace};

const CASES: u32 = 150;
const AGENT: &str = "---\nname: a\ndescription: Does a\n---\nDo it.\n";

fn workspace(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.claude_code = Some(CLAUDE_CODE_VERSION.into());
    workspace.files = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    workspace
}

fn random_text(rng: &mut Rng) -> String {
    const PIECES: [&str; 24] = [
        "---",
        "\n",
        "\r\n",
        "name: a",
        " ",
        "\"",
        "\\",
        "é",
        "審查",
        "🦀",
        "&",
        "#",
        "%41",
        "=",
        ".",
        ")",
        "{",
        ":",
        "/",
        "\u{feff}",
        "token",
        "://",
        "@",
        "aB3dE5fG7hJ9kL1m",
    ];
    (0..rng.usize(..14)).map(|_| rng.choice(PIECES).unwrap()).collect()
}

fn random_workspace(rng: &mut Rng) -> Workspace {
    let folders =
        ["project/.claude/agents", "home/.claude", "plugins/kit/agents", "project/node_modules/x", "odd\\one"];
    let names = ["a.md", "審查.md", "settings.json", ".mcp.json", "._b.md", "x.md.txt", "CLAUDE.md", "notes"];
    let mut workspace = workspace(&[]);
    for _ in 0..rng.usize(..8) {
        let path = format!("{}/{}", rng.choice(folders).unwrap(), rng.choice(names).unwrap());
        let bytes = if rng.bool() {
            random_text(rng).into()
        } else {
            (0..rng.usize(..40)).map(|_| rng.u8(..)).collect::<Vec<_>>()
        };
        workspace.files.insert(path, bytes.into());
    }
    workspace.args = (0..rng.usize(..3)).map(|_| random_text(rng)).collect();
    workspace.env = (0..rng.usize(..3)).map(|_| (random_text(rng), random_text(rng))).collect();
    workspace.mcp = (0..rng.usize(..3)).map(|_| (random_text(rng), rng.bool().then(Vec::new))).collect();
    workspace.calls = (0..rng.usize(..3)).map(|_| Call::to(random_text(rng))).collect();
    (workspace.interactive, workspace.complete, workspace.trusted) = (rng.bool(), rng.bool(), rng.bool());
    workspace
}
