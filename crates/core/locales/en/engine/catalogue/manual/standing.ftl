standing_modelled = It is modelled, and recorded.
standing_unrelated = It has no bearing on agents. { $reason }
standing_doubt = It is not modelled, and shows as a doubt, because it can change { $answer }.

## Why a key has no bearing on agents.

standing_reason_commands = It says how a command or a search is carried out, and not who may ask for one.
standing_reason_connection = It says how Claude Code signs in and reaches its servers.
standing_reason_conversation = It shapes how a conversation goes on, and not what an agent starts with.
standing_reason_interface = It changes only what a person sees, hears or types.
standing_reason_label = It only describes or labels something.
standing_reason_limits = It limits time, size or retries while a session runs.
standing_reason_moment = Its hooks are told of a moment in the session, and decide nothing about an agent.
standing_reason_not_claude_codes = It is meant for other programs.
standing_reason_other_product = It is for an editor, the desktop app, or remote and background sessions.
standing_reason_reporting = It says what is logged, reported or credited.
standing_reason_retired = Claude Code no longer uses it.
standing_reason_set_by_claude_code = Claude Code or its host sets it, for the programs that it starts.
standing_reason_supply = It says how plugins and servers get installed or approved. We go by those that are there.
standing_reason_upkeep = It is about updates, or about the files that Claude Code keeps.

## Each completes "it can change …".

standing_answer_agents = which agents there are
standing_answer_anything = any of these answers
standing_answer_classifier = what `auto` mode allows
standing_answer_context = what an agent is told, or how that is cached
standing_answer_effort = an agent's effort
standing_answer_model = an agent's model
standing_answer_sandbox = what a command in the sandbox can reach
standing_answer_start = whether Claude Code starts
standing_answer_teammate = what a teammate gets
standing_answer_tools = an agent's tools
standing_answer_uses = what becomes of a use of a tool
standing_answer_worktree = what a worktree holds
