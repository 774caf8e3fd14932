//! The small workspaces that show a rule at work.

use crate::engine::text::Source;
use crate::engine::workspace::Workspace;

/// The agent of an example that does not name its files.
pub(crate) const FILE: &str = "project/.claude/agents/reviewer.md";

/// A workspace with a rule's fault, and the same without it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Example {
    /// It draws the rule's diagnostic.
    pub bad: Workspace,
    /// It does not.
    pub good: Workspace,
    /// Where in `bad` the diagnostic is.
    pub file: Source,
}

/// An example as it is written beside its rule.
///
/// A line that starts with `< ` is only in the bad workspace, and one with `> ` only in the good.
/// `=== path` starts a file, and `=== args`, `=== env` and `=== absent` those, one item a line. `@` stands for
/// the first three lines of a sound agent, and `@@` for the end of one.
#[derive(Debug)]
pub(crate) enum Sample {
    /// Lines to put in the frontmatter of [`FILE`].
    Fields(&'static str),
    /// Whole files, starting in [`FILE`].
    Files(&'static str),
    /// The good workspace, and what makes it bad.
    Changed(&'static Self, fn(&mut Workspace)),
}

impl Sample {
    pub(crate) fn workspace(&self, bad: bool) -> Workspace {
        match self {
            Self::Files(text) => read(text, bad),
            Self::Fields("") => read("@\n@@", bad),
            Self::Fields(fields) => read(&["@\n", fields, "\n@@"].concat(), bad),
            Self::Changed(good, make_bad) => {
                let mut workspace = good.workspace(false);
                if bad {
                    make_bad(&mut workspace);
                }
                workspace
            }
        }
    }
}

fn read(text: &str, bad: bool) -> Workspace {
    let (ours, theirs) = if bad { ("< ", "> ") } else { ("> ", "< ") };
    let mut workspace = Workspace::default();
    let mut file = FILE;
    for line in text.lines().filter(|line| !line.starts_with(theirs)) {
        let line = match line.strip_prefix(ours).unwrap_or(line) {
            "@" => "---\nname: reviewer\ndescription: Reviews a diff. Use it before each commit.",
            "@@" => "---\nReview the diff, and list its faults.",
            line => line,
        };
        match (line.strip_prefix("=== "), Source::named(file)) {
            (Some(path), _) => file = path,
            (None, _) if file == "absent" => drop(workspace.absent.insert(line.into())),
            (None, Source::Args) => workspace.args.push(line.into()),
            (None, Source::Env) => {
                workspace.env.extend(line.split_once('=').map(|(name, value)| (name.into(), value.into())))
            }
            (None, _) => {
                let contents = workspace.files.entry(file.into()).or_default();
                *contents = [contents.text(), line, "\n"].concat().into();
            }
        }
    }
    workspace
}
