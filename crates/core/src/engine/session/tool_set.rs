//! Sets of a session's tools. Each tool is one bit, so that a launch costs the same among any number of MCP servers.

use std::fmt;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::Server;
use crate::engine::catalogue::tools::{Reach, TOOLS, Tool};
use crate::engine::release::Release;
use crate::order::Order;

/// Some of the tools that a session can have. `mcp__server__*` stands for the tools of a server that were not given.
#[derive(Clone, Default)]
pub struct ToolSet {
    /// Every tool that the session can have, sorted. Two sets that meet in one operation must have the same.
    names: Arc<[String]>,
    members: FixedBitSet,
}

/// Every tool that a session can have, and those of them that some subagents cannot.
#[derive(Debug, Default)]
pub(crate) struct KnownTools {
    pub(crate) all: ToolSet,
    pub(crate) for_nobody: ToolSet,
    pub(crate) for_planners: ToolSet,
    pub(crate) for_foreground: ToolSet,
}

impl KnownTools {
    pub(super) fn of(release: Release, servers: &[Server]) -> Self {
        let built_in = TOOLS.iter().map(|tool| tool.term.name).chain(release.tools().map(|(name, _)| name));
        let mut names: Vec<String> = built_in.map(String::from).collect();
        servers.iter().for_each(|server| names.extend_from_slice(&server.tools));
        names.order();
        names.dedup();
        let mut members = FixedBitSet::with_capacity(names.len());
        members.insert_range(..);
        let all = ToolSet { names: names.into(), members };
        let only_for = |reach| all.that(&|tool| Tool::reach_on(release, tool) == Some(reach));
        Self {
            for_nobody: only_for(Reach::Nobody),
            for_planners: only_for(Reach::Planner),
            for_foreground: only_for(Reach::Foreground),
            all,
        }
    }
}

impl ToolSet {
    /// Their names, sorted.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.members.ones().map(|position| self.names[position].as_str())
    }

    /// Their names, sorted.
    pub fn to_vec(&self) -> Vec<&str> {
        self.iter().collect()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.members.count_ones(..)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.members.is_clear()
    }

    /// Whether `tool` is one of them.
    pub fn has(&self, tool: &str) -> bool {
        self.position(tool).is_some()
    }

    /// None of them, to add to.
    pub(crate) fn none(&self) -> Self {
        Self { names: self.names.clone(), members: FixedBitSet::with_capacity(self.names.len()) }
    }

    /// Those of them that are named here.
    pub(crate) fn named(&self, tools: &[impl AsRef<str>]) -> Self {
        let mut found = self.none();
        for position in tools.iter().filter_map(|tool| self.position(tool.as_ref())) {
            found.members.insert(position);
        }
        found
    }

    /// Those of them that fit. It asks about each one.
    pub(crate) fn that(&self, fits: &dyn Fn(&str) -> bool) -> Self {
        self.starting_with("", fits)
    }

    /// The same, but it asks only about those whose names have this start.
    pub(crate) fn starting_with(&self, start: &str, fits: &dyn Fn(&str) -> bool) -> Self {
        let mut found = self.none();
        let first = self.names.partition_point(|name| name.as_str() < start);
        for (position, name) in (first..).zip(&self.names[first..]).take_while(|(_, name)| name.starts_with(start)) {
            found.members.set(position, self.members.contains(position) && fits(name));
        }
        found
    }

    pub(crate) fn also_in(&self, other: &Self) -> Self {
        let mut common = self.clone();
        common.members.intersect_with(&other.members);
        common
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.members.difference_with(&other.members);
        rest
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.members.union_with(&other.members);
    }

    fn position(&self, tool: &str) -> Option<usize> {
        let position = self.names.binary_search_by(|name| name.as_str().cmp(tool)).ok()?;
        self.members.contains(position).then_some(position)
    }
}

/// Sets of different sessions are equal if they have the same names.
impl PartialEq for ToolSet {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.names, &other.names) {
            return self.members == other.members;
        }
        self.to_vec() == other.to_vec()
    }
}

impl fmt::Debug for ToolSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_vec().fmt(f)
    }
}
