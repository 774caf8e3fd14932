skill_stops_launch_summary = A preloaded skill has a command that is not allowed, so the agent cannot launch.
skill_stops_launch_explanation =
    The commands in a skill's text run when the skill is preloaded, and Claude Code never asks about them. Each must be
    allowed by a rule, by the skill's `allowed-tools` or by the mode of whoever calls the agent. The agent's own mode
    and tools do not count. If one command is not allowed, the call fails.

skill_stops_launch_refused = each call of this agent is refused, because { $obstacle }
skill_stops_launch_help = allow the command in the skill's `allowed-tools`, or take it out of the skill
# The label of a related place.
skill_stops_launch_command = the command
