//! The allow, ask and deny rules of a session, its working folders, its hooks and its skills.

use std::fmt;
use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use whichagent_words::{Message, Words};

use super::Stance;
use super::cache::Cache;
use super::cause::quoted;
use super::caveat::{self, Caveat};
use super::command::CommandPattern;
use super::grant::{GrantKey, Grants, Serving};
use super::hooks::{self, Hook};
use super::overlap::{RuleIndex, Standing};
use super::path_pattern::{Anchor, PathPattern, in_posix_form};
use super::releases::SANDBOX_ALLOWS_BY_DEFAULT;
use super::skills::{ActiveSkill, Prospect};
use super::tool_use::EDIT;
use crate::engine::catalogue::tools::{BASH, Capability, MCP_PREFIX, READ};
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::discovery::Discovery;
use crate::engine::paths;
use crate::engine::session::Session;
use crate::engine::session::rule::Rule;
use crate::engine::session::settings::{Layer, SettingsFile};
use crate::engine::text::{Place, Source};
use crate::engine::trace::Origin;
use crate::engine::workspace::{Contents, Platform, Workspace};

/// What a rule does to the uses that it matches. The greater effect wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// They run without asking.
    Allow,
    /// They need approval.
    Ask,
    /// They are refused.
    Deny,
}

impl Words for Effect {
    fn words(&self) -> Message {
        self.to_string().words()
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Allow => "allow",
            Self::Ask => "ask",
            Self::Deny => "deny",
        })
    }
}

/// One entry of `allow`, `ask` or `deny`, or of the flags that add to them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PermissionRule {
    /// Which list it is in.
    pub effect: Effect,
    /// As it is written, such as `Bash(git push *)`.
    pub text: String,
    /// Where it is written.
    pub origin: Origin,
    pub(crate) parsed: Rule,
    /// Its specifier, if it is a `Bash(…)` rule.
    pub(crate) command: Option<CommandPattern>,
    /// The folder that a leading `/` stands for in its path.
    pub(crate) base: Arc<str>,
}

impl Words for PermissionRule {
    /// Such as "the deny rule `Bash(rm *)`".
    fn words(&self) -> Message {
        say!(policy_rule, effect = self.effect, rule = quoted(&self.text))
    }
}

display!(PermissionRule);

impl PermissionRule {
    pub(super) fn new(effect: Effect, text: &str, origin: Origin, base: &Arc<str>, session: &Session) -> Self {
        let mut parsed = Rule::parse(text, session.release);
        if session.platform == Platform::Windows && matches!(parsed.tool.as_str(), READ | EDIT) {
            parsed.specifier = parsed.specifier.as_deref().map(in_posix_form);
        }
        let command = parsed.specifier.as_deref().filter(|_| parsed.tool == BASH).map(CommandPattern::parse);
        Self { effect, text: text.into(), origin, parsed, command, base: base.clone() }
    }

    /// What stands in its parentheses, if it is a rule for `tool`.
    pub(crate) fn specifier_for(&self, tool: &str) -> Option<&str> {
        self.parsed.specifier.as_deref().filter(|_| self.parsed.tool == tool)
    }

    /// Whether it is a `Read(…)` or an `Edit(…)` rule.
    pub(super) fn is_about_paths(&self) -> bool {
        self.path_pattern().is_some()
    }

    /// Whether it starts with `!`, and takes back what earlier rules of its list match.
    pub(crate) fn is_exception(&self) -> bool {
        self.is_about_paths() && self.parsed.specifier.as_deref().is_some_and(|it| it.starts_with('!'))
    }

    /// Whether it is a rule for paths that do not count from the project.
    pub(super) fn reaches_outside(&self) -> bool {
        self.path_pattern().is_some_and(|it| !matches!(it.anchor, Anchor::WorkingFolder | Anchor::Settings))
    }

    fn path_pattern(&self) -> Option<PathPattern<'_>> {
        self.specifier_for(READ).or(self.specifier_for(EDIT)).map(|it| PathPattern::parse(it, self.effect))
    }

    /// The file or the command line that it is written in.
    pub(super) fn file(&self) -> Option<&Source> {
        self.origin.place().map(|place| &place.file)
    }

    /// Whether it matches every use of `tool`.
    pub(crate) fn covers_tool(&self, tool: &str) -> bool {
        self.parsed.removes(tool) && !self.is_too_wide()
    }

    /// Whether it matches commands that run any code, as `Bash(python3 *)` does.
    pub(crate) fn runs_any_code(&self) -> bool {
        self.command.as_ref().is_some_and(CommandPattern::runs_any_code)
    }

    /// A bare `Read` in a settings file also guards every path against other tools. The flag only removes the tool.
    pub(super) fn denies_every_path(&self) -> bool {
        self.effect == Effect::Deny && self.covers_tool(READ) && matches!(self.origin, Origin::Setting(..))
    }

    /// An allow rule takes a `*` in its tool's name only after `mcp__server__`. Claude Code skips any other.
    pub(crate) fn is_too_wide(&self) -> bool {
        let Some((fixed, _)) = self.parsed.tool.split_once('*') else { return false };
        let names_server = fixed.strip_prefix(MCP_PREFIX).is_some_and(|rest| rest.contains("__"));
        self.effect == Effect::Allow && !names_server
    }

    /// Whether it is a `Tool(parameter:value)` rule that matches this input. Allow rules have no such form.
    pub(super) fn matches_parameter(&self, tool: &str, input: &Value) -> bool {
        self.effect != Effect::Allow && self.parsed.matches_parameter(tool, input)
    }
}

/// Why Claude Code passes over a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ignored {
    /// It is an allow rule of the project's shared file, and the folder is not trusted.
    Untrusted,
    /// This setting lets only managed rules count.
    ManagedOnly(Origin),
    /// A mistake makes Claude Code ignore the whole file.
    BrokenFile,
}

/// All that the agents of a session have in common.
#[derive(Debug, Default)]
pub(crate) struct Policy {
    /// The rules in effect: deny, then ask, then allow, and within each the strongest file's first.
    pub(crate) rules: Vec<PermissionRule>,
    pub(crate) ignored: Vec<(PermissionRule, Ignored)>,
    /// The folders that are added to the working folder, as they are written.
    pub(super) added_folders: Vec<(String, Origin)>,
    /// The settings that stop reads and writes outside the working folders.
    pub(super) read_fence: Option<Origin>,
    pub(super) write_fence: Option<Origin>,
    /// The setting that lets commands run in a sandbox without asking.
    pub(super) sandbox: Option<Origin>,
    /// The hooks of settings files and plugins.
    pub(crate) hooks: Vec<Hook>,
    /// Where each module of a plugin is listed.
    pub(crate) modules: Vec<Place>,
    /// The skills and commands that do more than add text.
    pub(crate) skills: Vec<ActiveSkill>,
    /// What could change any decision: keys that we do not know, and those of a file that is ignored.
    pub(super) caveats: Vec<Caveat>,
    /// One for each of `rules`.
    pub(super) standings: OnceLock<Vec<Standing>>,
    pub(super) index: OnceLock<RuleIndex>,
    /// The places in `rules` of those with a `!`.
    pub(super) exceptions: OnceLock<Vec<usize>>,
    pub(super) prospects: Cache<Stance, Vec<Prospect>>,
    pub(super) serving: Cache<Capability, Serving>,
    pub(super) grants: Cache<GrantKey, Grants>,
}

impl Policy {
    pub(crate) fn of(workspace: &Workspace, session: &Session, discovery: &Discovery) -> Self {
        let (hooks, modules) = hooks::of_session(workspace, session);
        let mut policy = Self {
            added_folders: added_folders(session),
            read_fence: session.settings.turned_on_anywhere(keys::READ_FENCE),
            write_fence: session.settings.turned_on_anywhere(keys::WRITE_FENCE),
            sandbox: sandbox(session),
            skills: discovery.skills.iter().filter_map(|skill| ActiveSkill::of(skill, session)).collect(),
            caveats: caveat::unmodelled(session),
            hooks,
            modules,
            ..Self::default()
        };
        policy.read_settings(session, Effect::Deny, keys::DENY);
        policy.read_flag(session, Effect::Deny, flags::DISALLOWED_TOOLS);
        policy.read_settings(session, Effect::Ask, keys::ASK);
        policy.read_settings(session, Effect::Allow, keys::ALLOW);
        policy.read_flag(session, Effect::Allow, flags::ALLOWED_TOOLS);
        for file in session.settings.files.iter().filter(|file| file.root.is_err()) {
            let contents = file.file.path().map(|path| &workspace.files[path]);
            policy.read_ignored(session, file, contents.map_or(&session.command.text, Contents::text));
        }
        policy
    }

    /// Notes what a file that Claude Code ignores was meant to do.
    fn read_ignored(&mut self, session: &Session, file: &SettingsFile, json: &str) {
        let base = base_of(session, file).into();
        for (key, text, span) in caveat::strings_by_key(json) {
            let place = Place::new(file.file.clone(), span);
            let (effect, list) = match (&*key, caveat::deciding_key(&key)) {
                ("allow", _) => (Effect::Allow, keys::ALLOW),
                ("ask", _) => (Effect::Ask, keys::ASK),
                ("deny", _) => (Effect::Deny, keys::DENY),
                (_, deciding) => {
                    let key = deciding.filter(|_| text.is_none());
                    self.caveats.extend(key.map(|key| Caveat::IgnoredKey(key.into(), place)));
                    continue;
                }
            };
            let rule =
                text.map(|text| PermissionRule::new(effect, &text, Origin::Setting(list, place), &base, session));
            self.ignored.extend(rule.map(|rule| (rule, Ignored::BrokenFile)));
        }
    }

    fn read_settings(&mut self, session: &Session, effect: Effect, key: &'static str) {
        for list in session.settings.values(key) {
            let ignored = match (list.file.layer, managed_only(session)) {
                (Layer::Managed, _) => None,
                (_, Some(setting)) => Some(Ignored::ManagedOnly(setting)),
                (Layer::Project, None) if effect == Effect::Allow && !session.trusted => Some(Ignored::Untrusted),
                _ => None,
            };
            let base = base_of(session, list.file).into();
            for item in list.node.items() {
                let Some(text) = item.as_str() else { continue };
                self.add(PermissionRule::new(effect, text, list.origin_of(item), &base, session), ignored.clone());
            }
        }
    }

    fn read_flag(&mut self, session: &Session, effect: Effect, flag: &'static str) {
        let ignored = if effect == Effect::Allow { managed_only(session).map(Ignored::ManagedOnly) } else { None };
        let base = session.cwd.as_str().into();
        for (text, origin) in session.command.names(flag) {
            self.add(PermissionRule::new(effect, text, origin, &base, session), ignored.clone());
        }
    }

    fn add(&mut self, rule: PermissionRule, ignored: Option<Ignored>) {
        match ignored {
            Some(why) => self.ignored.push((rule, why)),
            None => self.rules.push(rule),
        }
    }

    pub(crate) fn with_effect(&self, effect: Effect) -> impl Iterator<Item = &PermissionRule> {
        self.rules.iter().filter(move |rule| rule.effect == effect)
    }
}

fn sandbox(session: &Session) -> Option<Origin> {
    let (settings, enabled) = (&session.settings, session.settings.turned_on(keys::SANDBOX)?);
    let by_default =
        SANDBOX_ALLOWS_BY_DEFAULT.contains(session.release) && settings.turned_off(keys::SANDBOX_ALLOWS).is_none();
    settings.turned_on(keys::SANDBOX_ALLOWS).or(by_default.then_some(enabled))
}

pub(super) fn managed_only(session: &Session) -> Option<Origin> {
    session.settings.managed(keys::MANAGED_RULES_ONLY)?.origin_if(true)
}

/// The folder that `/path` counts from in the rules of this file.
fn base_of<'a>(session: &'a Session, file: &'a SettingsFile) -> &'a str {
    match (file.layer, file.file.path()) {
        (Layer::User | Layer::Flag, Some(path)) => paths::parent(path),
        _ => &session.cwd,
    }
}

fn added_folders(session: &Session) -> Vec<(String, Origin)> {
    let mut folders = Vec::new();
    let lists = session.settings.values(keys::ADDED_FOLDERS);
    for list in lists.filter(|list| session.trusted || list.file.layer != Layer::Project) {
        folders.extend(list.node.items().iter().filter_map(|it| Some((it.as_str()?.into(), list.origin_of(it)))));
    }
    let in_flags = session.command.values(flags::ADD_DIR);
    folders.extend(in_flags.map(|folder| (folder.text.clone(), Origin::Flag(flags::ADD_DIR, folder.place()))));
    folders
}
