//! The answers that recordings cannot check: causes, outlooks, the choice of a release, and comparisons.

mod causes;
mod compare;
mod doubts;
mod outlook;
mod releases;
mod teammates;

use serde_json::Value;
use whichagent_core::{Analysis, Workspace, analyze};

const A: &str = "project/.claude/agents/a.md";
const SETTINGS: &str = "project/.claude/settings.json";

/// The file of an agent with these further lines of frontmatter.
fn agent(name: &str, fields: &str) -> String {
    format!("---\nname: {name}\ndescription: Use when a diff needs a review\n{fields}\n---\nReview the diff.\n")
}

fn workspace(json: &Value) -> Workspace {
    Workspace::from_json(json.to_string().as_bytes()).unwrap()
}

fn analysis(json: Value) -> Analysis {
    analyze(&workspace(&json))
}
