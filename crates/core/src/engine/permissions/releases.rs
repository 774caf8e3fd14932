//! Checks that older releases lack. Unless the manual dates one, its range starts at the oldest release that was
//! seen to have it. Before that, we say that we cannot tell.

use super::finding::{Finding, Firmness};
use super::{Cause, Doubt, Permissions};
use crate::engine::release::Releases;

/// A `Read` deny rule also stops Edit.
pub(super) const READ_RULES_STOP_EDIT: Releases = Releases::since("2.1.208");
/// A `Read` deny rule also stops Write.
pub(super) const READ_RULES_STOP_WRITE: Releases = Releases::since("2.1.228");
/// Plan mode holds back MCP tools, and commands such as `touch`.
pub(super) const STRICT_PLAN_MODE: Releases = Releases::since("2.1.252");
/// Rules see into substitutions, subshells and loops, and past a program's folder. The paths of more programs are
/// checked, and so are input redirections and reads after `cd`. `touch` with flags asks in `acceptEdits` mode.
pub(super) const DEEP_COMMAND_CHECKS: Releases = Releases::since("2.1.315");
/// Before those checks, a few uses are decided in ways that are not modelled: `find -delete` may run unasked.
pub(crate) const SHALLOW_CHECKS: Releases = Releases::until("2.1.314");
/// A read-only command stays one inside `timeout`. Before, it needed an allow rule there.
pub(super) const READ_ONLY_INSIDE_TIMEOUT: Releases = Releases::since("2.1.319");
/// Rules see past the quotes around arguments, relative paths also count from added folders, and `mv` asks in
/// `acceptEdits` mode.
pub(super) const WIDE_MATCHING: Releases = Releases::since("2.1.358");
/// Commands in the sandbox need no approval, unless a setting says that they do. Later, it must say that they do not.
pub(super) const SANDBOX_ALLOWS_BY_DEFAULT: Releases = Releases::until("2.1.323");

impl Permissions<'_> {
    pub(super) fn is_in(&self, releases: Releases) -> bool {
        releases.contains(self.session.release)
    }

    /// `finding` on these releases. On any other, what would stop the use is only a doubt.
    pub(super) fn only_in(&self, releases: Releases, finding: Finding) -> Finding {
        if self.is_in(releases) || finding.firmness() <= Firmness::Doubtful {
            return finding;
        }
        Finding {
            cause: Cause::Doubt(Doubt::Release),
            may_be_held_back: finding.firmness() > Firmness::Asks,
            ..finding
        }
    }
}
