agent_foreground_on_request = It runs in the foreground when a call asks for that.
agent_foreground_always = It always runs in the foreground, because of { $origin }.
agent_foreground_needs_variable = In a terminal, a call can ask for the foreground only with `{ $variable }=0`.
agent_foreground_never = No call can put it in the foreground, because of { $origin }.
