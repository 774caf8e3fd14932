//! Works out whom each written name reaches.

use super::calls::Certainty;
use super::written::{Name, Written};
use super::{Cause, Consequence, Miss, Outcome, Reference, ReferenceKind, References, ReferrerKind, tools};
use crate::engine::definition::Definition;
use crate::engine::launch::{Caller, Obstacle, Refusal};
use crate::engine::paths;
use crate::engine::roster::Roster;
use crate::engine::session::Session;
use crate::engine::session::hooks::matcher::{Matcher, alternatives};
use crate::engine::text::{Place, loosely, span_of};
use crate::engine::workspace::Call;
use crate::order::{Map, Order};

/// What one name comes to, whatever it is written in.
#[derive(Clone)]
pub(super) enum Found {
    These(Vec<String>),
    /// With what the author seems to mean.
    Nobody(Cause, Option<String>),
    Unknown,
}

pub(crate) struct Resolver<'a> {
    session: &'a Session,
    roster: &'a Roster,
    /// The main conversation, which makes the calls that commands and skills ask for.
    caller: Caller<'a>,
    /// By the name and the plugin that it is written in.
    calls: Map<(&'a str, Option<&'a str>), Found>,
}

impl<'a> Resolver<'a> {
    pub(crate) fn new(session: &'a Session, roster: &'a Roster, caller: Caller<'a>) -> Self {
        Self { session, roster, caller, calls: Map::new() }
    }

    pub(crate) fn resolve(mut self, written: impl Iterator<Item = &'a Written>) -> References {
        let mut references = References::default();
        for item in written {
            match item {
                Written::File(file) => references.files.push(file.clone()),
                Written::HookSlip(slip) => references.hook_slips.push(slip.clone()),
                Written::Name(name) => match name.kind {
                    ReferenceKind::Call | ReferenceKind::Mention => references.all.extend(self.call(name)),
                    ReferenceKind::Prose => references.all.extend(self.in_prose(name)),
                    ReferenceKind::SkillAgent => references.all.push(self.skill_agent(name)),
                    ReferenceKind::AgentMatcher(_) | ReferenceKind::ToolMatcher(_) => {
                        references.all.extend(self.matcher(name));
                    }
                },
            }
        }
        references.all.order_by(|a, b| (&a.place.file, a.place.span.start).cmp(&(&b.place.file, b.place.span.start)));
        references
    }

    fn call(&mut self, name: &'a Name) -> Option<Reference> {
        // `@agent-organizer` may just be how people write the agent `agent-organizer`.
        let with_prefix = format!("agent-{}", name.text);
        if name.kind == ReferenceKind::Mention && self.exact(&name.text).is_none() && self.exact(&with_prefix).is_some()
        {
            return None;
        }
        let found = self.known_callee(name);
        let is_a_name = match &found {
            Found::These(_) | Found::Nobody(Cause::LacksPlugin(_), _) => true,
            Found::Nobody(..) | Found::Unknown => name.certainty == Certainty::Name,
        };
        if is_a_name { call_of_another(name, found) } else { None }
    }

    /// A text has many words that may be names, so those cost a look-up and no more.
    fn in_prose(&mut self, name: &'a Name) -> Option<Reference> {
        let in_own_plugin = || self.exact(&[name.from.plugin.as_deref()?, ":", &name.text].concat());
        let found = match name.certainty {
            Certainty::MaybeProse => Found::These(vec![in_own_plugin().or(self.exact(&name.text))?.name.clone()]),
            Certainty::Name => match self.known_callee(name) {
                // Claude takes the full name from its list of agents.
                Found::Nobody(Cause::LacksPlugin(agent), _) => Found::These(vec![agent]),
                found => found,
            },
        };
        call_of_another(name, found)
    }

    /// Each name is searched for once, however often it is written.
    fn known_callee(&mut self, name: &'a Name) -> Found {
        let key = (name.text.as_str(), name.from.plugin.as_deref());
        if !self.calls.contains_key(&key) {
            self.calls.insert(key, self.callee(name));
        }
        self.calls[&key].clone()
    }

    /// Goes through the same code as a call, loose matches included.
    fn callee(&self, name: &Name) -> Found {
        match self.caller.call(self.roster, &Call::to(&name.text)) {
            Ok(launch) => Found::These(vec![launch.agent]),
            Err(Obstacle::NoSuchAgent(_) | Obstacle::ShortName { .. }) => self.nobody_named(&name.text, name),
            // These are faults of the whole session, and are said once there.
            Err(Obstacle::AgentToolRemoved(..) | Obstacle::DepthLimit(_) | Obstacle::NoRepository(_)) => Found::Unknown,
            Err(Obstacle::ForksOff { .. }) => Found::Unknown,
            Err(obstacle) => Found::Nobody(Cause::Refusal(Refusal(obstacle)), None),
        }
    }

    /// A skill needs the exact name, and no deny rule stops it.
    fn skill_agent(&self, name: &Name) -> Reference {
        let found = match self.exact(&name.text) {
            None => self.nobody_named(&name.text, name),
            Some(agent) => match self.caller.call(self.roster, &Call::to(&agent.name)) {
                Err(obstacle @ Obstacle::NoTools(_)) => Found::Nobody(Cause::Refusal(Refusal(obstacle)), None),
                _ => Found::These(vec![agent.name.clone()]),
            },
        };
        let named_plugin = name.text.split_once(':').map(|(plugin, _)| plugin);
        let is_of_own_plugin = named_plugin.is_some() && named_plugin == name.from.plugin.as_deref();
        let is_refused = is_of_own_plugin || self.exact(&name.text).is_some();
        let consequence = if is_refused { Consequence::SkillRefused } else { Consequence::SkillRunsAsGeneralPurpose };
        reference(name, &name.text, found, consequence)
    }

    /// One reference for each name of a list, or each alternative of a pattern.
    fn matcher(&self, name: &Name) -> Vec<Reference> {
        let parts: Vec<(&str, Matcher)> = match Matcher::parse(&name.text) {
            Matcher::Everything => return Vec::new(),
            Matcher::Invalid => {
                let found = Found::Nobody(Cause::InvalidPattern, None);
                return vec![reference(name, &name.text, found, Consequence::HookNeverFires)];
            }
            Matcher::Unsupported => vec![(&name.text, Matcher::Unsupported)],
            Matcher::Names(names) => names.into_iter().map(|part| (part, Matcher::Names(vec![part]))).collect(),
            // `a == "x" || b` has an empty alternative, and so fits everything.
            Matcher::Pattern(pattern) if pattern.is_match("") => return Vec::new(),
            Matcher::Pattern(_) => {
                alternatives(&name.text).into_iter().map(|part| (part, Matcher::pattern(part))).collect()
            }
        };
        let find = |(part, matcher): &(&str, Matcher)| match name.kind {
            ReferenceKind::ToolMatcher(_) => tools::find(self.session, part, matcher),
            _ => self.agents_that_fit(part, matcher, name),
        };
        let found: Vec<Found> = parts.iter().map(find).collect();
        let may_fire = found.iter().any(|found| !matches!(found, Found::Nobody(..)));
        let consequence = if may_fire { Consequence::HookFiresLess } else { Consequence::HookNeverFires };
        parts.iter().zip(found).map(|((part, _), found)| reference(name, part, found, consequence)).collect()
    }

    fn agents_that_fit(&self, part: &str, matcher: &Matcher, name: &Name) -> Found {
        let fits = |name: &str| matcher.matches(name) == Some(true);
        let fitting: Vec<String> = self.roster.winners().map(|it| it.name.clone()).filter(|name| fits(name)).collect();
        if !fitting.is_empty() {
            return Found::These(fitting);
        }
        let bare = part.trim_matches(['^', '$']);
        if bare.chars().all(|c| c.is_alphanumeric() || "-_: ".contains(c)) {
            return match self.nobody_named(bare, name) {
                Found::Nobody(cause, meant) => Found::Nobody(cause, meant.map(|meant| part.replacen(bare, &meant, 1))),
                other => other,
            };
        }
        let by_own_name: Vec<&Definition> = self.roster.winners().filter(|agent| fits(agent.own_name())).collect();
        let Some(first) = by_own_name.first() else { return Found::Unknown };
        let prefix = &first.name[..first.name.len() - first.own_name().len()];
        let is_one_plugin = by_own_name.iter().all(|agent| agent.name.starts_with(prefix));
        let meant = part.strip_prefix('^').filter(|_| is_one_plugin).map(|rest| format!("^{prefix}{rest}"));
        Found::Nobody(Cause::LacksPlugin(first.name.clone()), meant)
    }

    fn exact(&self, name: &str) -> Option<&'a Definition> {
        self.roster.winner(name).filter(|winner| winner.name == name && winner.loads())
    }

    /// Why no agent has this name. It may be defined elsewhere, unless it is a slip for one that is here.
    fn nobody_named(&self, written: &str, name: &Name) -> Found {
        let loose = loosely(written);
        let (plugin, own_name) =
            written.rsplit_once(':').map_or((None, written), |(plugin, own_name)| (plugin.split(':').next(), own_name));
        let is_neighbour =
            |agent: &Definition| agent.home.plugin.as_ref().map(|it| &it.name) == name.from.plugin.as_ref();
        // The one that fits, or else the one of the same plugin that does.
        let choose = |like: &str, fits: &dyn Fn(&Definition) -> bool| -> Option<(&Definition, Option<String>)> {
            let mut fitting = self.roster.holders_like(like);
            fitting.retain(|agent| agent.loads() && fits(agent));
            let plain =
                fitting.iter().find(|agent| is_neighbour(agent)).or(fitting.first().filter(|_| fitting.len() == 1));
            Some((plain.or(fitting.first())?, plain.map(|agent| agent.name.clone())))
        };
        let no_such_agent = || Cause::NoAgentNamed(written.into());

        if let Some((agent, meant)) = choose(written, &|agent| loosely(&agent.name) == loose) {
            return Found::Nobody(Cause::NotExact(agent.name.clone()), meant);
        }
        if let Some((agent, meant)) = choose(written, &|agent| loosely(agent.own_name()) == loose) {
            return Found::Nobody(Cause::LacksPlugin(agent.name.clone()), meant);
        }
        let is_in_plugin = |agent: &Definition| agent.home.plugin.as_ref().map(|it| it.name.as_str()) == plugin;
        let is_files_name =
            |agent: &Definition| agent.built_in().is_none() && agent.file.path().map(paths::stem) == Some(own_name);
        if let Some((_, meant)) = choose(own_name, &|agent| is_in_plugin(agent) && agent.own_name() == own_name) {
            return Found::Nobody(no_such_agent(), meant);
        }
        let by_file = |agent: &Definition| is_files_name(agent) && (plugin.is_none() || is_in_plugin(agent));
        if let Some((agent, meant)) = choose(own_name, &by_file) {
            let cause = Cause::FileName { file: paths::file_name(agent.path()).into(), agent: agent.name.clone() };
            return Found::Nobody(cause, meant);
        }
        let near = self.roster.nearest(written, &|agent| Some(&agent.name)).map(String::from).or_else(|| {
            let own_name = self.roster.nearest(written, &|agent| is_neighbour(agent).then(|| agent.own_name()))?;
            choose(own_name, &|agent| is_neighbour(agent) && agent.own_name() == own_name)?.1
        });
        let names_a_given_plugin = self.session.plugins.iter().any(|it| it.off.is_none() && Some(&*it.name) == plugin);
        if near.is_some() || names_a_given_plugin || self.session.complete {
            Found::Nobody(no_such_agent(), near)
        } else {
            Found::Unknown
        }
    }
}

/// An agent's prompt that names that agent calls nobody.
fn call_of_another(name: &Name, found: Found) -> Option<Reference> {
    let is_itself = name.from.kind == ReferrerKind::Agent
        && matches!(&found, Found::These(agents) if agents[..] == [name.from.name.as_str()]);
    (!is_itself).then(|| reference(name, &name.text, found, Consequence::CallRefused))
}

/// The reference for `part`, which is a slice of the name's text.
fn reference(name: &Name, part: &str, found: Found, consequence: Consequence) -> Reference {
    let Place { file, span } = &name.place;
    let is_written_plainly = span.len() == name.text.len();
    let inside = span_of(&name.text, part);
    let span = if is_written_plainly { span.start + inside.start..span.start + inside.end } else { span.clone() };
    let outcome = match found {
        Found::These(names) => Outcome::Reaches(names),
        Found::Nobody(cause, meant) => Outcome::Misses(Miss { consequence, cause, meant }),
        Found::Unknown => Outcome::NotChecked,
    };
    Reference {
        place: Place::new(file.clone(), span),
        name: part.into(),
        kind: name.kind,
        from: name.from.clone(),
        outcome,
        certainty: name.certainty,
    }
}
