//! An objection in words.

use whichagent_words::{Message, Words, and, code, path};

use super::{Edit, Harm, Objection};

impl Words for Objection {
    fn words(&self) -> Message {
        let who = self.agent.as_deref().map_or_else(|| say!(objection_session), code);
        match &self.harm {
            Harm::GainsTools { tools, newly } if newly.is_empty() => {
                self.qualified(say!(objection_gains_tools, who, tools = and(tools))).sentence()
            }
            Harm::GainsTools { tools, newly } => {
                let harm = self.qualified(say!(objection_can_now, who, capabilities = and(newly)));
                say!(objection_by_new_tools, harm, tools = and(tools))
            }
            Harm::LooserMode { before, after } => self
                .qualified(say!(objection_looser_mode, who, before = before.name(), after = after.name()))
                .sentence(),
            Harm::NewAllowRule(rule) => {
                say!(objection_so_more_runs, harm = self.qualified(say!(objection_gains_rule, who, rule)))
            }
            Harm::LostRule(rule) => self.qualified(say!(objection_loses_rule, who, rule)).sentence(),
            Harm::LostGuard(hook) => self.qualified(say!(objection_loses_hook, who, hook)).sentence(),
            Harm::StopsWorking(verdict) => {
                let harm = self.qualified(say!(objection_stops_working, who));
                match verdict {
                    Some(verdict) => say!(objection_with_verdict, harm, verdict),
                    None => say!(objection_no_agent_left, harm),
                }
            }
        }
    }
}

display!(Objection);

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
