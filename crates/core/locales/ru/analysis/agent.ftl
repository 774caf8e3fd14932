agent_foreground_on_request = Он работает на переднем плане, если об этом просит вызов.
agent_foreground_always = Он всегда работает на переднем плане из-за { FORM($origin, "genitive") }.
agent_foreground_needs_variable = В терминале вызов может запросить передний план только при `{ $variable }=0`.
agent_foreground_never = Никакой вызов не выведет его на передний план из-за { FORM($origin, "genitive") }.
