//! Which definition wins each name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::name_index::NameIndex;
use crate::engine::paths;
use crate::engine::text::loosely;
use crate::engine::trace::{Origin, Traced};
use crate::order::{Gather, Order};

/// Every definition, by name, and for one name strongest first.
#[derive(Debug)]
pub(crate) struct Roster {
    pub(crate) definitions: Vec<Arc<Definition>>,
    /// A name whose strongest definition yields → the like name, or a plugin's with a like end, that it yields to.
    displaced: BTreeMap<String, String>,
    /// The holders, by their names, their names without a plugin's, and their files' names.
    by_name: OnceLock<NameIndex>,
}

impl Roster {
    pub(crate) fn of(mut definitions: Vec<Arc<Definition>>) -> Self {
        /// Within one folder the order is unspecified. The path that sorts last won in every recording.
        fn order(definition: &Definition) -> impl Ord {
            let Definition { name, home, file, .. } = definition;
            (name, home.precedence(), definition.is_stood_in_for(), Reverse(file))
        }
        definitions.order_by(|a, b| order(a).cmp(&order(b)));
        let mut roster = Self { definitions, displaced: BTreeMap::new(), by_name: OnceLock::new() };
        roster.displaced = roster.find_displaced();
        roster
    }

    fn find_displaced(&self) -> BTreeMap<String, String> {
        let (weak, strong): (Vec<&Definition>, Vec<_>) = self.holders().partition(|holder| holder.home.yields);
        let rivals = strong.iter().filter(|_| !weak.is_empty());
        let by_loose_name: BTreeMap<_, _> = rivals.map(|it| (loosely(it.own_name()), it.name.clone())).gather();
        weak.iter().filter_map(|it| Some((it.name.clone(), by_loose_name.get(&loosely(&it.name))?.clone()))).gather()
    }

    /// Every definition of a name, strongest first, whether or not it loads.
    pub(crate) fn ladder(&self, name: &str) -> &[Arc<Definition>] {
        let start = self.definitions.partition_point(|definition| definition.name.as_str() < name);
        let rest = &self.definitions[start..];
        // Nearly every name has one definition or none, which two looks tell.
        let near =
            if rest.get(1).is_some_and(|second| second.name == name) { rest } else { &rest[..rest.len().min(1)] };
        &near[..near.partition_point(|definition| definition.name == name)]
    }

    pub(crate) fn ladders(&self) -> impl Iterator<Item = &[Arc<Definition>]> {
        self.definitions.chunk_by(|a, b| a.name == b.name)
    }

    /// What takes the name. That is a definition that loads, or one that [is stood in for](Definition::stand_in).
    /// Where one yields to a like name, it is the definition of that name.
    pub(crate) fn winner(&self, name: &str) -> Option<&Definition> {
        holder(self.ladder(self.displaced.get(name).map_or(name, String::as_str)))
    }

    /// What takes each name, in the order of the names.
    pub(crate) fn holders(&self) -> impl Iterator<Item = &Definition> {
        self.ladders().filter_map(holder).filter(|holder| !self.displaced.contains_key(&holder.name))
    }

    /// Those of them that load.
    pub(crate) fn winners(&self) -> impl Iterator<Item = &Definition> {
        self.holders().filter(|holder| holder.loads())
    }

    /// The holders that are called so, but for case, spaces, `-` and `_`: in full, without their plugin, or by their file.
    pub(crate) fn holders_like(&self, name: &str) -> Vec<&Definition> {
        self.by_name().alike(name).into_iter().map(|position| &*self.definitions[position]).collect()
    }

    /// The name that `typed` may be a slip for, among those that `name_of` gives the winners.
    pub(crate) fn nearest(&self, typed: &str, name_of: &dyn Fn(&Definition) -> Option<&str>) -> Option<&str> {
        let winner_at = |position: usize| Some(&*self.definitions[position]).filter(|holder| holder.loads());
        self.by_name().nearest(typed, &|position| Vec::from_iter(winner_at(position).and_then(name_of)))
    }

    fn by_name(&self) -> &NameIndex {
        self.by_name.get_or_init(|| {
            let (mut names, mut holders) = (Vec::new(), self.holders().peekable());
            for (position, definition) in self.definitions.iter().enumerate() {
                if holders.next_if(|holder| std::ptr::eq(*holder, &**definition)).is_some() {
                    let others = [definition.own_name(), paths::stem(definition.path())];
                    names.push((definition.name.as_str(), position));
                    names.extend(others.into_iter().filter(|it| *it != definition.name).map(|it| (it, position)));
                }
            }
            NameIndex::of(&mut names.into_iter())
        })
    }

    /// Another definition that loads from the same folder as the winner, if `definition` is one of those.
    pub(crate) fn twin(&self, definition: &Definition) -> Option<&Definition> {
        let best = self.winner(&definition.name)?.home.precedence();
        let is_tied = |rival: &Definition| rival.loads() && rival.home.precedence() == best;
        if !is_tied(definition) {
            return None;
        }
        let mut rivals = self.ladder(&definition.name).iter().map(Arc::as_ref);
        rivals.find(|rival| is_tied(rival) && !std::ptr::eq(*rival, definition))
    }

    /// What takes this very name, and not a like one.
    pub(crate) fn exact_winner(&self, name: &str) -> Option<&Definition> {
        self.winner(name).filter(|winner| winner.name == name)
    }

    /// Whom `--agent` or the `agent` setting finds: by name, or else a plugin's agent by its short name.
    pub(crate) fn main_agent(&self, named: &Traced<&str>) -> Option<&Definition> {
        let Some(exact) = self.exact_winner(named.value) else { return self.plugin_agent_with_short_name(named.value) };
        // The setting accepts a stand-in, and the flag does not.
        let is_by_flag = matches!(named.origin, Origin::Flag(..));
        (exact.loads() || !is_by_flag).then_some(exact)
    }

    /// `kit:reviewer` for `reviewer`. Of several, it is the one whose plugin was found first.
    pub(crate) fn plugin_agent_with_short_name(&self, short_name: &str) -> Option<&Definition> {
        let has_short_name = |name: &str| name.strip_suffix(short_name).is_some_and(|plugin| plugin.ends_with(':'));
        let alike = self.holders_like(short_name.rsplit(':').next().unwrap_or(short_name));
        let of_plugins = alike.into_iter().filter(|holder| holder.loads() && holder.home.scope == Scope::Plugin);
        of_plugins.filter(|winner| has_short_name(&winner.name)).max_by_key(|winner| winner.home.rank)
    }
}

fn holder(ladder: &[Arc<Definition>]) -> Option<&Definition> {
    ladder.iter().map(|definition| &**definition).find(|definition| definition.loads() || definition.is_stood_in_for())
}
