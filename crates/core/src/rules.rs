//! Turns what the stages found into diagnostics. Rules read the stages' results and never redo them.
//!
//! A rule is one file here, named after its id, and one line of `RULES`. What rules share is in `kit`.
//! `run` runs them, `silence` applies a team's ignores, `fix` makes their fixes and `safety` proves those safe.

mod agents_from_parent;
mod alias_behind_gateway;
mod background_false;
mod bash_replaces_search;
mod broken_config;
mod broken_manifest;
mod broken_settings;
mod cannot_start;
mod child_has_more_tools;
mod conflicting_tools;
mod denied_agent;
mod deny_hides_instructions;
mod description_budget;
pub(crate) mod diagnostic;
mod duplicate_field;
mod duplicate_name;
mod effort_in_prompt;
mod empty_prompt;
mod empty_tools;
mod failed_override;
mod field_in_prompt;
pub(crate) mod fix;
mod foreign_field;
mod found;
mod frontmatter_ends_early;
mod hooks_turned_off;
mod ignored_in_scope;
mod ignored_permission_mode;
mod ignored_setting;
mod import_in_prompt;
mod ineffective_wildcard;
mod initial_prompt_unused;
mod invalid_description;
mod invalid_name;
mod invalid_setting;
mod invalid_value;
mod invalid_yaml;
mod invisible_character;
mod kit;
mod likely_secret;
mod long_description;
mod malformed_fence;
mod malformed_hooks;
mod memory_adds_tools;
mod metadata_field;
mod misplaced_hooks;
mod missing_description;
mod missing_frontmatter;
mod missing_name;
pub(crate) mod narrowing;
mod no_agent_tool;
mod no_usable_tool;
mod not_an_agent;
mod not_checked;
mod not_in_release;
mod not_in_session;
mod often_said;
mod overridden_field;
mod past_limit;
mod permissions;
mod placeholder_text;
mod read_only_can_write;
mod references;
mod refused_call;
mod releases;
mod repair_side_effect;
mod repaired_yaml;
mod replaces_built_in;
mod retired_model;
mod retired_tool;
mod run;
mod run_on_description;
mod safety;
mod separate_memory;
mod server_adds_tools;
mod shadowed;
mod silence;
mod skill_not_preloaded;
mod skill_stops_launch;
mod specifier_grants_all;
mod specifier_removes_all;
mod text_before_frontmatter;
mod truncated_value;
mod unavailable_tool;
mod unconventional_name;
mod unknown_agent;
mod unknown_field;
mod unknown_hook_event;
mod unknown_mcp_tool;
mod unknown_model;
mod unknown_tool;
mod unknown_workspace_key;
mod unread_settings;
mod untrusted_folder;
mod unused_ignore;
mod vague_description;
mod worktree_from_default_branch;
mod worktree_outside_git;
mod wrong_encoding;
mod wrong_extension;
mod wrong_folder;
mod wrong_separator;

pub(crate) use metadata_field::is_understood;
use std::sync::LazyLock;

pub use kit::example::Example;
use kit::{Report, Sample, Subject};
pub use often_said::OftenSaid;
use whichagent_words::{Passage, Phrase};

use crate::analysis::{Agent, Analysis, analyze};
use crate::diagnostic::Severity;
use crate::engine::catalogue::Evidence;
use crate::engine::text::Source;
use crate::order::Order;

const RULES: &[&Rule] = &[
    &agents_from_parent::RULE,
    &alias_behind_gateway::RULE,
    &background_false::RULE,
    &bash_replaces_search::RULE,
    &broken_config::RULE,
    &broken_manifest::RULE,
    &broken_settings::RULE,
    &cannot_start::RULE,
    &child_has_more_tools::RULE,
    &conflicting_tools::RULE,
    &denied_agent::RULE,
    &deny_hides_instructions::RULE,
    &description_budget::RULE,
    &duplicate_field::RULE,
    &duplicate_name::RULE,
    &effort_in_prompt::RULE,
    &empty_prompt::RULE,
    &empty_tools::RULE,
    &failed_override::RULE,
    &field_in_prompt::RULE,
    &foreign_field::RULE,
    &frontmatter_ends_early::RULE,
    &hooks_turned_off::RULE,
    &ignored_in_scope::RULE,
    &ignored_permission_mode::RULE,
    &ignored_setting::RULE,
    &import_in_prompt::RULE,
    &ineffective_wildcard::RULE,
    &initial_prompt_unused::RULE,
    &invalid_description::RULE,
    &invalid_name::RULE,
    &invalid_setting::RULE,
    &invalid_value::RULE,
    &invalid_yaml::RULE,
    &invisible_character::RULE,
    &likely_secret::RULE,
    &long_description::RULE,
    &malformed_fence::RULE,
    &malformed_hooks::RULE,
    &memory_adds_tools::RULE,
    &metadata_field::RULE,
    &misplaced_hooks::RULE,
    &missing_description::RULE,
    &missing_frontmatter::RULE,
    &missing_name::RULE,
    &no_agent_tool::RULE,
    &no_usable_tool::RULE,
    &not_an_agent::RULE,
    &not_checked::RULE,
    &not_in_release::RULE,
    &not_in_session::RULE,
    &overridden_field::RULE,
    &past_limit::RULE,
    &placeholder_text::RULE,
    &read_only_can_write::RULE,
    &refused_call::RULE,
    &repair_side_effect::RULE,
    &repaired_yaml::RULE,
    &replaces_built_in::RULE,
    &retired_model::RULE,
    &retired_tool::RULE,
    &run_on_description::RULE,
    &separate_memory::RULE,
    &server_adds_tools::RULE,
    &shadowed::RULE,
    &skill_not_preloaded::RULE,
    &skill_stops_launch::RULE,
    &specifier_grants_all::RULE,
    &specifier_removes_all::RULE,
    &text_before_frontmatter::RULE,
    &truncated_value::RULE,
    &unavailable_tool::RULE,
    &unconventional_name::RULE,
    &unknown_agent::RULE,
    &unknown_field::RULE,
    &unknown_hook_event::RULE,
    &unknown_mcp_tool::RULE,
    &unknown_model::RULE,
    &unknown_tool::RULE,
    &unknown_workspace_key::RULE,
    &unread_settings::RULE,
    &untrusted_folder::RULE,
    &unused_ignore::RULE,
    &vague_description::RULE,
    &worktree_from_default_branch::RULE,
    &worktree_outside_git::RULE,
    &wrong_encoding::RULE,
    &wrong_extension::RULE,
    &wrong_folder::RULE,
    &wrong_separator::RULE,
];

/// `RULES` and the rules about permissions and references, in the order of the ids.
static ALL: LazyLock<Vec<&Rule>> = LazyLock::new(|| {
    let mut all = [RULES, permissions::RULES, references::RULES].concat();
    all.order_by_key(|rule| rule.id);
    all
});

/// One kind of problem, with all that its page says.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// Its name, in kebab case.
    pub id: &'static str,
    /// The severity of its example. A diagnostic's own follows the consequence, and may differ.
    pub severity: Severity,
    /// What is wrong, in one sentence.
    pub summary: Phrase,
    /// What Claude Code does, and what to write. A blank line parts paragraphs.
    pub explanation: Passage,
    /// How we know what Claude Code does. `None` for advice, and for what is about whichagent itself.
    pub evidence: Option<Evidence>,
    /// Whether it contradicts articles or the manual, as "Often said, and what really happens" tells.
    pub often_said: bool,
    sample: Sample,
    checks: &'static [Check],
}

/// What a rule looks at. The results of `File` and `Agent` are kept while other agent files are
/// edited, so they must not depend on what those hold.
#[derive(Debug)]
enum Check {
    /// Each definition, also a README or a file past our limits.
    File(fn(&Subject, &mut Report)),
    /// Each definition that is meant as an agent.
    Agent(fn(&Subject, &mut Report)),
    /// Each definition that wins its name, where the other agents count too. It runs when its file is asked about.
    Winner(fn(Agent, &mut Report)),
    /// The whole workspace. It runs on every keystroke, so it must be linear and cheap.
    Workspace(fn(&Analysis, &mut Report)),
    /// Like `Agent`, but what it finds asks for no change, and so is no diagnostic.
    Note(fn(&Subject, &mut Report)),
}

impl Rule {
    /// Every rule, in the order of the ids.
    pub fn all() -> impl ExactSizeIterator<Item = &'static Self> {
        ALL.iter().copied()
    }

    /// The rule with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|rule| rule.id == id)
    }

    /// Whether what it finds asks for no change, and so is among [`Analysis::notes_in`] and not the diagnostics.
    pub fn is_note(&self) -> bool {
        self.checks.iter().any(|check| matches!(check, Check::Note(_)))
    }

    /// A workspace that draws it, and one that does not.
    pub fn example(&self) -> Example {
        let bad = self.sample.workspace(true);
        let file = self.first_finding(&analyze(&bad)).unwrap_or(Source::Workspace);
        Example { good: self.sample.workspace(false), file, bad }
    }

    /// Where it first finds something.
    fn first_finding(&self, analysis: &Analysis) -> Option<Source> {
        let notes: Vec<_> = analysis.workspace().files.keys().flat_map(|file| analysis.notes_in(file)).collect();
        let finding = analysis.diagnostics().chain(&notes).find(|finding| finding.rule == self.id)?;
        Some(finding.place.file.clone())
    }
}
