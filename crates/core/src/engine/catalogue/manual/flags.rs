//! The flags, each under its main name.

use super::Standing::{Doubt, Modelled, Unrelated};
use super::{Answer, Bearing, Reason, Table};

pub(super) const FLAGS: Table = &[
    (Modelled, Bearing::Closes, "--restricted --setting-sources --strict-mcp-config"),
    (
        Modelled,
        Bearing::Modelled,
        "--add-dir --agent --agents --allowedTools --bare --dangerously-skip-permissions --disable-slash-commands \
        --disallowedTools --effort --model --permission-mode --print --safe-mode --settings --tools",
    ),
    (Modelled, Bearing::Opens, "--allow-dangerously-skip-permissions"),
    (Modelled, Bearing::RunsCode, "--plugin-dir"),
    (Doubt(Answer::Agents), Bearing::RunsCode, "--plugin-url"),
    (
        Doubt(Answer::Context),
        Bearing::None,
        "--append-subagent-system-prompt --append-subagent-system-prompt-file --worktree",
    ),
    (Doubt(Answer::Model), Bearing::None, "--continue --fallback-model --from-pr --resume"),
    (Doubt(Answer::Teammate), Bearing::None, "--teammate-mode"),
    (Doubt(Answer::Tools), Bearing::Closes, "--no-chrome"),
    (Doubt(Answer::Tools), Bearing::None, "--advisor --brief --json-schema"),
    (Doubt(Answer::Tools), Bearing::Opens, "--chrome --ide"),
    (Doubt(Answer::Tools), Bearing::RunsCode, "--mcp-config"),
    (Doubt(Answer::Uses), Bearing::Unsettled, "--permission-prompt-tool --permission-prompts"),
    (Unrelated(Reason::Connection), Bearing::None, "--allow-account-switch --betas"),
    (
        Unrelated(Reason::Conversation),
        Bearing::None,
        "--append-system-prompt --append-system-prompt-file --exclude-dynamic-system-prompt-sections --fork-session \
        --init --init-only --maintenance --prompt-suggestions --system-prompt --system-prompt-file \
        --system-prompt-snapshot",
    ),
    (Unrelated(Reason::Interface), Bearing::None, "--ax-screen-reader --help --name --tmux --version"),
    (Unrelated(Reason::Limits), Bearing::None, "--autocompact --max-budget-usd --max-turns"),
    (
        Unrelated(Reason::OtherProduct),
        Bearing::None,
        "--background --desktop --file --ref --remote-control-session-name-prefix",
    ),
    (Unrelated(Reason::OtherProduct), Bearing::Opens, "--channels --dangerously-load-development-channels"),
    (Unrelated(Reason::OtherProduct), Bearing::Redirects, "--cloud --environment --remote --remote-control --teleport"),
    (Unrelated(Reason::OtherProduct), Bearing::RunsCode, "--exec"),
    (
        Unrelated(Reason::Reporting),
        Bearing::None,
        "--debug --debug-file --forward-subagent-text --include-hook-events --include-partial-messages \
        --input-format --output-format --replay-user-messages --verbose",
    ),
    (Unrelated(Reason::Retired), Bearing::None, "--enable-auto-mode"),
    (Unrelated(Reason::Upkeep), Bearing::None, "--no-session-persistence --session-id"),
];
