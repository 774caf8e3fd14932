//! An objection in words.

use whichagent_words::{Message, Words, and, code, path};

use super::edit::Edit;
use super::{Harm, Objection};
use crate::engine::catalogue::manual::Bearing;
use crate::engine::permissions::widening::Widening;
use crate::engine::permissions::{Effect, quoted};

impl Words for Objection {
    fn words(&self) -> Message {
        let who = self.agent.as_deref().map_or_else(|| say!(objection_session), code);
        match &self.harm {
            Harm::Widens(Widening::Tools(tools), newly) if !newly.is_empty() => {
                let harm = self.qualified(say!(objection_can_now, who, capabilities = and(newly)));
                say!(objection_by_new_tools, harm, tools = and(tools))
            }
            Harm::Widens(widening @ Widening::AllowRule(..), _) => {
                say!(objection_so_more_runs, harm = self.qualified(clause(who, widening)))
            }
            Harm::Widens(widening @ (Widening::Hook(hook) | Widening::LostGuard(hook)), _) => {
                let harm = self.qualified(clause(who, widening));
                match (hook.command_line(), hook.url()) {
                    (Some(command), _) => say!(objection_with_command, harm, command = code(&command)),
                    (None, Some(url)) => say!(objection_with_url, harm, url = code(url)),
                    (None, None) => harm.sentence(),
                }
            }
            Harm::Widens(widening, _) => self.qualified(clause(who, widening)).sentence(),
            Harm::Rises(allowance) => {
                let harm = self.qualified(say!(objection_rises, who, capability = allowance.capability));
                say!(objection_with_verdict, harm, verdict = allowance.summary())
            }
            Harm::NewAgent(can) => self.qualified(say!(objection_new_agent, who, capabilities = and(can))).sentence(),
            Harm::StillNamed(by) => say!(objection_still_named, who, by),
            Harm::StopsWorking(verdict) => {
                let harm = self.qualified(say!(objection_stops_working, who));
                match verdict {
                    Some(verdict) => say!(objection_with_verdict, harm, verdict),
                    None => say!(objection_no_agent_left, harm),
                }
            }
            Harm::Key(key, bearing) => of_key(&quoted(key), *bearing),
            Harm::AsksForBypass => say!(objection_asks_for_bypass, who),
            Harm::Script(file) => say!(objection_script, file = path(file)),
            Harm::Unreadable(file) => say!(objection_unreadable, file = path(file)),
        }
    }
}

display!(Objection);

fn clause(who: Message, widening: &Widening) -> Message {
    match widening {
        Widening::Tools(tools) => say!(objection_gains_tools, who, tools = and(tools)),
        Widening::Mode { before, after } => {
            say!(objection_looser_mode, who, before = before.name(), after = after.name())
        }
        Widening::AllowRule(rule, None) => say!(objection_gains_rule, who, rule),
        Widening::AllowRule(rule, Some(skill)) => say!(objection_skill_gains_rule, skill = quoted(skill), rule),
        Widening::LostRule(rule) => say!(objection_loses_rule, who, rule),
        Widening::Exception(rule) if rule.effect == Effect::Allow => {
            say!(objection_loses_exception, rule = quoted(&rule.text))
        }
        Widening::Exception(rule) => say!(objection_exception, rule = quoted(&rule.text), effect = rule.effect),
        Widening::Folder(folder, _) => say!(objection_folder, who, folder = quoted(folder)),
        Widening::UncoveredFolder(folder, rule) => say!(objection_uncovered_folder, folder = quoted(folder), rule),
        Widening::LostFence(setting) => say!(objection_loses_fence, who, setting),
        Widening::Sandbox(setting) => say!(objection_sandbox, setting),
        Widening::LostGuard(hook) => say!(objection_loses_hook, who, hook),
        Widening::Hook(hook) if hook.is_guard() => say!(objection_gains_guard, who, hook),
        Widening::Hook(hook) => say!(objection_gains_hook, who, hook),
        Widening::Module(_) => say!(objection_module),
        Widening::Server(server) => say!(objection_server, who, server = quoted(&server.prefix)),
        Widening::Command(skill, command) => {
            say!(objection_command, who, skill = quoted(skill), command = quoted(&command.text))
        }
        Widening::InvocableSkill(skill, _) => say!(objection_invocable_skill, skill = quoted(skill)),
    }
}

fn of_key(key: &Message, bearing: Option<Bearing>) -> Message {
    match bearing {
        Some(Bearing::RunsCode) => say!(objection_key_runs_code, key),
        Some(Bearing::Redirects) => say!(objection_key_redirects, key),
        Some(Bearing::Opens) => say!(objection_key_opens, key),
        Some(Bearing::Closes | Bearing::ClosesWhenOff | Bearing::Confines) => say!(objection_key_closes_less, key),
        _ => say!(objection_key_unknown, key),
    }
}

impl Objection {
    /// The clause `harm`, with when it shows and the edits that may be behind it.
    fn qualified(&self, harm: Message) -> Message {
        let harm = if self.is_only_in_print_mode { say!(objection_in_print_mode, harm) } else { harm };
        if self.edits.is_empty() { harm } else { say!(objection_with_edits, harm, edits = and(&self.edits)) }
    }
}

impl Words for Edit {
    fn words(&self) -> Message {
        match self {
            Self::Added(field) => say!(objection_edit_added, field),
            Self::Changed(field) => say!(objection_edit_changed, field),
            Self::Removed(field) => say!(objection_edit_removed, field),
            Self::Replaced(Some(file)) => say!(objection_edit_replaced, file = path(file.name())),
            Self::Replaced(None) => say!(objection_edit_replaced_by_built_in),
        }
    }
}
