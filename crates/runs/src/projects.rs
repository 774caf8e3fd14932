//! Tells projects apart by the working folders of their sessions, for a caller that cannot look at the disk.

use whichagent_core::Analysis;
use whichagent_core::order::{Map, Order};

use crate::history::{History, Session};

impl History {
    /// The folders that sessions ran in. The first is where the analysis's own agents ran most, or else the most used.
    pub fn projects(&self, analysis: &Analysis) -> Vec<String> {
        let is_own = |name: &str| analysis.ladder(name).any(|agent| agent.file().is_some());
        let mut weights: Map<String, u64> = Map::new();
        for session in self.sessions.iter().filter(|session| session.is_active()) {
            let own_runs = session.runs.iter().filter(|run| is_own(&run.agent)).count();
            *weights.get_or_default(session.project().into()) += 1 + own_runs as u64 * self.sessions.len() as u64;
        }
        let mut projects: Vec<String> = weights.keys().cloned().collect();
        projects.order_by(|a, b| weights[b].cmp(&weights[a]));
        projects
    }
}

impl Session {
    /// Whether it ran in one of the [`History::projects`], or in a folder below that.
    pub fn is_in(&self, project: &str) -> bool {
        self.project().strip_prefix(project).is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '\\']))
    }

    /// Its working folder, or the project that this is one of Claude Code's worktrees of.
    fn project(&self) -> &str {
        let cwd = self.cwd.as_deref().unwrap_or(&self.folder);
        let worktrees = cwd.find("/.claude/worktrees/").or_else(|| cwd.find("\\.claude\\worktrees\\"));
        &cwd[..worktrees.unwrap_or(cwd.len())]
    }
}
