try_tool_nothing_typed = Type a command, a path or an address. Nothing is run or fetched.
try_tool_input = Command, path or address
try_tool_tool = Tool
# The choice that leaves whichagent to guess the tool.
try_tool_guess = guess
try_tool_examples = Examples
try_tool_who = Who tries it
try_tool_runs = Runs
try_tool_asks = Asks first
try_tool_denied = Denied
try_tool_no_tool = Lacks the tool
try_tool_may_run = May run
try_tool_beaten_rules = Rules that match too, but do not decide
try_tool_hooks = Hooks that would see it
try_tool_table = Outcome for each agent
try_tool_outcome = Outcome
try_tool_hooks_not_run = whichagent never runs a hook, so it cannot know their answer.
# For how many agents a use has this outcome, such as "Denied".
try_tool_tally = { $outcome }: { $count }.
try_tool_because = Because { $cause }.
