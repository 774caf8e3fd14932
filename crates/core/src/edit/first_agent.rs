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

const EDITING: &str = "add change create edit fix fixes implement refactor rename rewrite update write";
const RUNNING: &str = "build commit compile deploy execute install lint rerun run test";
const LOOKING_UP: &str = "browse check fetch fetches find look read research researches search searches";
const THE_WEB: &str = "internet online url web website";
/// What an agent writes into its reply, and not into a file.
const ANSWERS: &str = "answer list report review summary";
const NEGATIONS: &str = "no not never without don't don’t doesn't doesn’t cannot";
/// Words that may stand before a clause's verb.
const LEAD_INS: &str = "also first it just must only please should to will";
/// Words after which "Use it" reads well, whatever follows.
const OPENERS: &str = "after anytime before during for if on once proactively to when whenever while";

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
    /// What a job in English plainly needs, going by the verbs that it gives the agent. It is a first guess for a form
    /// to show, and errs on the side of less.
    pub fn needed_for(job: &str) -> Self {
        let job = job.to_lowercase();
        let clauses = wanted_clauses(&job);
        let has_verb = |clause: &[&str], verbs: &str| clause.first().is_some_and(|first| is_among(first, verbs));
        let has_word = |clause: &[&str], words: &str| clause.iter().any(|word| is_among(word, words));
        let edits = |clause: &[&str]| has_verb(clause, EDITING) && !has_word(clause, ANSWERS);
        Self {
            edit_files: clauses.iter().any(|clause| edits(clause)),
            run_commands: clauses.iter().any(|clause| has_verb(clause, RUNNING)),
            use_web: clauses.iter().any(|clause| has_verb(clause, LOOKING_UP) && has_word(clause, THE_WEB)),
        }
    }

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

/// Whether `word` is one of `words`, with or without an `s` at its end.
fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| matches!(word.strip_prefix(known), Some("" | "s")))
}

/// The words of each clause, from its verb on. What follows a negation in a sentence is left out.
fn wanted_clauses(job: &str) -> Vec<Vec<&str>> {
    let mut clauses = Vec::new();
    for sentence in job.split(['.', ';', '!', '\n']) {
        clauses.push(Vec::new());
        for typed in sentence.split_whitespace() {
            let word = typed.trim_matches(|letter: char| !letter.is_alphanumeric());
            let Some(clause) = clauses.last_mut().filter(|_| !is_among(word, NEGATIONS)) else { break };
            let joins = matches!(word, "and" | "then");
            if !(joins || clause.is_empty() && is_among(word, LEAD_INS)) {
                clause.push(word);
            }
            if joins || typed.ends_with([',', ':']) {
                clauses.push(Vec::new());
            }
        }
    }
    clauses
}

/// On one line, with a capital and a full stop. A first word such as `iOS` or `package.json` stays as it is.
fn sentence(typed: &str) -> Option<String> {
    let line = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let line = line.trim_end_matches([',', ';', ':', ' ']);
    let is_plain = line.split([' ', ',']).next()?.chars().all(char::is_lowercase);
    let mut letters = line.chars();
    let first = letters.next()?;
    let first: String = if is_plain { first.to_uppercase().collect() } else { first.into() };
    let stop = if line.ends_with(['.', '!', '?', '…', '。', '！', '？']) { "" } else { "." };
    Some(format!("{first}{}{stop}", letters.as_str()))
}

/// A sentence that tells Claude when to delegate. Words that may not fit into one of ours get a label instead.
fn occasion(typed: &str) -> Option<String> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let (first, rest) = words.split_first()?;
    let (opener, lower) = (first.trim_end_matches([':', '.', '…']).to_lowercase(), words.join(" ").to_lowercase());
    if OPENERS.split(' ').any(|known| known == opener) {
        sentence(&format!("Use it {opener} {}", rest.join(" ")))
    } else if opener == "use" || ["use it ", "be used ", "call it "].iter().any(|words| lower.contains(words)) {
        sentence(typed)
    } else {
        sentence(&format!("When to use it: {typed}"))
    }
}
