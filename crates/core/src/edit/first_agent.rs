//! An agent's file from the answers to a few questions.

use super::EditError;
use super::placing::{Placed, first_free, into_folder};
use crate::analysis::Analysis;
use crate::engine::catalogue::Topic;
use crate::engine::discovery::Scope;
use crate::engine::frontmatter::write::plain_or_quoted;
use crate::engine::text::loosely;

const INHERIT: &str = "inherit";
const LONGEST_NAME: usize = 48;

/// What a person says of the agent that they want.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstAgent {
    /// Any words. They become a name in lower case with hyphens.
    pub name: String,
    /// What it does, such as "Reviews a diff for bugs".
    pub job: String,
    /// When Claude should use it, such as "after any change to code".
    pub when: String,
    /// What it may do beside reading.
    pub may: Abilities,
    /// A model's alias, or `inherit`.
    pub model: String,
    /// [`Scope::Project`] for the team, or [`Scope::User`] for one person.
    pub scope: Scope,
}

impl Default for FirstAgent {
    fn default() -> Self {
        let (name, job, when, may) = Default::default();
        Self { name, job, when, may, model: INHERIT.into(), scope: Scope::Project }
    }
}

/// What an agent may do. It can always read and search files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abilities {
    /// Edit and Write.
    pub edit_files: bool,
    /// Bash, with which it can also write files and reach the network.
    pub run_commands: bool,
    /// WebFetch and WebSearch.
    pub use_web: bool,
}

impl Abilities {
    fn tools(self) -> String {
        // An agent that has Bash searches with it, and does not get Grep or Glob.
        let mut tools = vec![if self.run_commands { "Read, Bash" } else { "Read, Grep, Glob" }];
        tools.extend(self.edit_files.then_some("Edit, Write"));
        tools.extend(self.use_web.then_some("WebFetch, WebSearch"));
        tools.join(", ")
    }
}

/// Adds the agent, with no more tools than it needs, under a name that replaces no other agent.
///
/// # Errors
/// Says which answer is missing or cannot be used.
pub fn first_agent(analysis: &Analysis, answers: &FirstAgent) -> Result<Placed, EditError> {
    let wanted = conventional_name(&answers.name).ok_or_else(|| EditError(say!(first_agent_needs_name)))?;
    let job = sentence(&answers.job).ok_or_else(|| EditError(say!(first_agent_needs_job)))?;
    let when = occasion(&answers.when).ok_or_else(|| EditError(say!(first_agent_needs_occasion)))?;
    let model = &answers.model;
    if model != INHERIT && Topic::CallModels.terms().iter().all(|alias| alias.name != model) {
        return Err(EditError(say!(first_agent_needs_model)));
    }
    let name = first_free(&wanted, "", |name| analysis.agents().any(|agent| loosely(agent.name()) == loosely(name)));
    let text = format!(
        "---\nname: {}\ndescription: {}\ntools: {}\nmodel: {model}\n---\n\nYour job: {job}\n\n\
        Do that job and nothing else. You do not see the conversation, so work from the task that you are given.\n\
        End with a short report: what you found or did, and what is still open.\n",
        plain_or_quoted(&name),
        plain_or_quoted(&format!("{job} {when}")),
        answers.may.tools(),
    );
    let placed =
        into_folder(analysis, analysis.workspace().clone(), answers.scope, &format!("{name}.md"), text.into())?;
    let renamed = (name != wanted).then(|| say!(first_agent_renamed, wanted, name));
    Ok(Placed { notes: renamed.into_iter().collect(), ..placed })
}

fn conventional_name(typed: &str) -> Option<String> {
    let lower: String = typed.to_lowercase().chars().take(LONGEST_NAME).collect();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

/// On one line, with a capital and a full stop.
fn sentence(typed: &str) -> Option<String> {
    let line = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut letters = line.chars();
    let capital = letters.next()?.to_uppercase();
    let stop = if line.ends_with(['.', '!', '?', '。']) { "" } else { "." };
    Some(format!("{capital}{}{stop}", letters.as_str()))
}

/// A sentence that begins with "Use", which is how Claude is told when to delegate.
fn occasion(typed: &str) -> Option<String> {
    const OPENERS: [&str; 11] =
        ["when", "whenever", "after", "before", "for", "to", "if", "on", "during", "once", "while"];
    let first = typed.split_whitespace().next()?;
    let (opener, rest) = (first.to_lowercase(), &typed.trim_start()[first.len()..]);
    match opener.as_str() {
        "use" => sentence(typed),
        _ if OPENERS.contains(&opener.as_str()) => sentence(&format!("Use it {opener}{rest}")),
        _ => sentence(&format!("Use it when {typed}")),
    }
}
