try_nothing_named = name a command, a path or a tool to try
try_unquoted = there is no `{ $path }`; put the whole command in quotes
try_agent_advice = --agent NAME also shows the rules that lost, and the hooks that would see it.
# Labels a rule that lost.
try_beaten = beaten
# Labels another route to the same effect.
try_but = but
# Labels what could change the answer.
try_caveat = caveat
try_hook = hook
try_note = note
try_only_if_it_ran = This holds only if the agent ran. { $verdict }
