//! Who reaches whom: commands, skills, instruction files, hooks and agents, joined by their references.
//!
//! ```
//! use whichagent_core::call_map::CallMap;
//! use whichagent_core::{Workspace, analyze};
//!
//! let mut workspace = Workspace::default();
//! workspace.files.insert("project/.claude/commands/map.md".into(), "Ask @agent-Explore.".into());
//!
//! let map = CallMap::of(&analyze(&workspace));
//! assert_eq!(map.to_mermaid(), "flowchart LR\n  n0[/\"/map\"/]\n  n1[\"Explore\"]\n  n0 --> n1\n");
//! ```

use std::fmt::Write;

use whichagent_words::{Message, Words, commas};

use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::references::{Consequence, Outcome, Reference, ReferrerKind};
use crate::order::{Map, Set};
use crate::{Analysis, Capability, secrets};

/// A directed graph. It has only the nodes that some reference starts from or leads to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CallMap {
    /// By kind, and then by name.
    pub nodes: Vec<Node>,
    /// By the node that they start from, and then by the one that they lead to.
    pub edges: Vec<Edge>,
}

/// Something that names an agent, or that is named.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Node {
    /// What it is.
    pub kind: NodeKind,
    /// What it is called: an agent's or a skill's name, `/command`, a file's path, or a name that finds nobody.
    pub name: String,
}

/// What a node is. It displays as a noun, such as "command".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NodeKind {
    /// A command.
    Command,
    /// A skill.
    Skill,
    /// An instruction file.
    Instructions,
    /// The hooks of a settings file or a plugin.
    Hooks,
    /// An agent.
    Agent,
    /// A name that reaches nobody.
    Missing,
    /// A name that may be defined outside the files given.
    NotChecked,
}

/// All the references from one node to another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// The index of the node that they are written in.
    pub from: usize,
    /// The index of the node that they name.
    pub to: usize,
    /// At least one, in the order of the text.
    pub references: Vec<Reference>,
    /// What the agent at the end can do and the agent at the start, or the one that a skill meant, cannot.
    pub gains: Vec<Capability>,
    /// It starts from an agent that has no Agent tool, and so cannot make the call.
    pub cannot_delegate: bool,
}

impl CallMap {
    /// The whole map. A hook's matcher for tools is on it only if it reaches nobody.
    pub fn of(analysis: &Analysis) -> Self {
        let mut joined: Map<(Node, Node), Vec<Reference>> = Map::new();
        for reference in analysis.references().iter() {
            for end in ends_of(reference) {
                joined.get_or_default((start_of(reference), end)).push(reference.clone());
            }
        }
        let nodes: Set<&Node> = joined.keys().flat_map(|(from, to)| [from, to]).collect();
        let nodes: Vec<Node> = nodes.into_iter().cloned().collect();
        let index = |node: &Node| nodes.partition_point(|other| other < node);
        let mut abilities = Abilities { analysis, known: Map::new() };
        let edge = |((from, to), references): ((Node, Node), Vec<Reference>)| {
            let is_call = references.iter().any(Reference::asks_for_a_call);
            let caller = (from.kind == NodeKind::Agent && is_call).then_some(from.name.as_str());
            let meant = references.iter().find_map(Reference::meant);
            let cannot_delegate = caller.is_some_and(|name| !abilities.of(name).contains(&Capability::Delegate));
            let start = caller.or(meant).filter(|_| to.kind == NodeKind::Agent && !cannot_delegate);
            let gains = start.map(|start| abilities.gained(start, &to.name)).unwrap_or_default();
            Edge { from: index(&from), to: index(&to), references, gains, cannot_delegate }
        };
        let edges = joined.into_iter().map(edge).collect();
        Self { nodes, edges }
    }

    /// The part around one agent: what names it, what it names, and the names that miss it. It may be empty.
    #[must_use]
    pub fn around(&self, agent: &str) -> Self {
        let is_it = |index: usize| self.nodes[index].kind == NodeKind::Agent && self.nodes[index].name == agent;
        let means_it = |it: &Reference| it.meant() == Some(agent);
        self.only(|edge| is_it(edge.from) || is_it(edge.to) || edge.references.iter().any(means_it))
    }

    /// The part that has the `wanted` edges.
    #[must_use]
    pub fn only(&self, wanted: impl Fn(&Edge) -> bool) -> Self {
        let mut edges: Vec<Edge> = self.edges.iter().filter(|edge| wanted(edge)).cloned().collect();
        let kept: Set<usize> = edges.iter().flat_map(|edge| [edge.from, edge.to]).collect();
        let kept: Vec<usize> = kept.into_iter().collect();
        for edge in &mut edges {
            [edge.from, edge.to] = [edge.from, edge.to].map(|old| kept.partition_point(|index| *index < old));
        }
        Self { nodes: kept.into_iter().map(|index| self.nodes[index].clone()).collect(), edges }
    }

    /// The map as a Mermaid flowchart. Whatever a name holds, it stays text there.
    pub fn to_mermaid(&self) -> String {
        let mut chart = String::from("flowchart LR\n");
        for (index, Node { kind, name }) in self.nodes.iter().enumerate() {
            let name = mermaid_text(name);
            let (open, label, close) = match kind {
                NodeKind::Command | NodeKind::Skill => ("[/", name.words(), "/]"),
                NodeKind::Instructions => (">", name.words(), "]"),
                NodeKind::Hooks => ("{{", name.words(), "}}"),
                NodeKind::Agent => ("[", name.words(), "]"),
                NodeKind::Missing => ("([", say!(call_map_chart_missing, name), "])"),
                NodeKind::NotChecked => ("([", say!(call_map_chart_not_checked, name), "])"),
            };
            let _ = writeln!(chart, "  n{index}{open}\"{label}\"{close}");
        }
        for Edge { from, to, gains, cannot_delegate, .. } in &self.edges {
            let arrow = match self.nodes[*to].kind {
                NodeKind::Missing => "-.-x".into(),
                NodeKind::NotChecked => "-.->".into(),
                _ if *cannot_delegate => format!("-.-x|\"{}\"|", say!(call_map_chart_no_agent_tool)),
                _ if gains.is_empty() => "-->".into(),
                _ => format!("==>|\"{}\"|", say!(call_map_chart_gains, capabilities = commas(gains))),
            };
            let _ = writeln!(chart, "  n{from} {arrow} n{to}");
        }
        chart
    }
}

impl Words for NodeKind {
    fn words(&self) -> Message {
        match self {
            Self::Command => say!(call_map_node_command),
            Self::Skill => say!(call_map_node_skill),
            Self::Instructions => say!(call_map_node_instructions),
            Self::Hooks => say!(call_map_node_hooks),
            Self::Agent => say!(call_map_node_agent),
            Self::Missing => say!(call_map_node_missing),
            Self::NotChecked => say!(call_map_node_not_checked),
        }
    }
}

display!(NodeKind);

fn start_of(reference: &Reference) -> Node {
    let name = reference.from.name.clone();
    match reference.from.kind {
        ReferrerKind::Command => Node { kind: NodeKind::Command, name: format!("/{name}") },
        ReferrerKind::Skill => Node { kind: NodeKind::Skill, name },
        ReferrerKind::Instructions => Node { kind: NodeKind::Instructions, name },
        ReferrerKind::Hooks => Node { kind: NodeKind::Hooks, name },
        ReferrerKind::Agent => Node { kind: NodeKind::Agent, name },
    }
}

fn ends_of(reference: &Reference) -> Vec<Node> {
    let agent = |name: &str| Node { kind: NodeKind::Agent, name: name.into() };
    let written = |kind| Node { kind, name: reference.name.clone() };
    match &reference.outcome {
        Outcome::Misses(miss) if miss.consequence == Consequence::SkillRunsAsGeneralPurpose => {
            vec![written(NodeKind::Missing), agent(GENERAL_PURPOSE)]
        }
        Outcome::Misses(_) => vec![written(NodeKind::Missing)],
        Outcome::NotChecked if reference.kind.names_agents() => vec![written(NodeKind::NotChecked)],
        _ => reference.agents().iter().map(|name| agent(name)).collect(),
    }
}

/// What each agent can do by itself, without a child.
struct Abilities<'a> {
    analysis: &'a Analysis,
    known: Map<String, Vec<Capability>>,
}

impl Abilities<'_> {
    fn of(&mut self, name: &str) -> &[Capability] {
        self.known.get_or_insert_with(name.into(), || {
            let Some(agent) = self.analysis.winner(name) else { return Capability::ALL.into() };
            let permissions = agent.permissions();
            let is_own = |capability: &Capability| permissions.own_allowance(*capability).is_possible() == Some(true);
            Capability::ALL.iter().copied().filter(is_own).collect()
        })
    }

    fn gained(&mut self, start: &str, end: &str) -> Vec<Capability> {
        let had = self.of(start).to_vec();
        self.of(end).iter().copied().filter(|capability| !had.contains(capability)).collect()
    }
}

fn mermaid_text(name: &str) -> String {
    let escaped =
        |c: char| if c.is_alphanumeric() || "-_/.: ".contains(c) { c.into() } else { format!("#{};", u32::from(c)) };
    secrets::excerpt(name, 0..name.len()).chars().map(escaped).collect()
}
