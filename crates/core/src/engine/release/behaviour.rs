//! What Claude Code does in some releases and not in others, where a table cannot say it.

use super::{Release, Releases};

/// A way in which some releases behave. Each says what happens in the others too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// A call that does not choose runs in the background. Before, it ran in the foreground.
    BackgroundByDefault,
    /// A launch is refused when no entry of `tools` gives a tool. Before, it ran without any.
    RefusesWithoutTools,
    /// An alias that `availableModels` leaves out gets the newest listed model of its family.
    /// Before, the request was dropped.
    AliasStepsDown,
    /// Forks are allowed, and a terminal is in fork mode, without `CLAUDE_CODE_FORK_SUBAGENT=1`.
    ForksByDefault,
    /// A byte-order mark before the frontmatter is passed over. Before, such a file had no frontmatter.
    ReadsPastBom,
    /// The repair of invalid YAML has a second pass, for lines that end in CRLF.
    RepairsCrlf,
    /// The repair leaves a closed list or quoted text alone when white space or a comment follows it.
    RepairSkipsClosedValues,
}

impl Behaviour {
    pub(crate) const fn releases(self) -> Releases {
        match self {
            Self::BackgroundByDefault => const { Releases::since("2.1.198") },
            Self::RefusesWithoutTools => const { Releases::since("2.1.208") },
            Self::AliasStepsDown => const { Releases::since("2.1.222") },
            Self::ForksByDefault => const { Releases::since("2.1.232") },
            Self::ReadsPastBom => const { Releases::since("2.1.239") },
            Self::RepairsCrlf => const { Releases::since("2.1.317") },
            Self::RepairSkipsClosedValues => const { Releases::since("2.1.317") },
        }
    }
}

/// How many levels of subagents there may be, unless a variable says otherwise.
const DEPTH_LIMITS: [(Releases, usize); 2] =
    [(Releases::until("2.1.216"), 5), (Releases::between("2.1.217", "2.1.218"), 1)];
const DEPTH_LIMIT: usize = 3;

impl Release {
    pub(crate) fn has(self, behaviour: Behaviour) -> bool {
        behaviour.releases().contains(self)
    }

    /// How many levels of subagents there may be, unless a variable says otherwise.
    pub(crate) fn depth_limit(self) -> usize {
        let earlier = DEPTH_LIMITS.iter().find(|(releases, _)| releases.contains(self));
        earlier.map_or(DEPTH_LIMIT, |(_, limit)| *limit)
    }
}
