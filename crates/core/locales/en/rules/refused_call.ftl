refused_call_summary = Claude Code refuses one of the calls that this workspace tries.
refused_call_explanation =
    Claude Code first looks for an agent with exactly the name in the call. Then it tries again, ignoring capitals,
    spaces, `-` and `_`. If that finds no agent, or more than one, the call is refused. A plugin's agent must be called
    by its full name, `plugin:name`. A call is also refused when the caller has no Agent tool, or a deny rule covers it.

refused_call_refused = the call of { $name } is refused, because { $refusal }
# The label of a related place.
refused_call_cause = the cause
