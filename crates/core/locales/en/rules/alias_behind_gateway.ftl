alias_behind_gateway_summary = An alias sends one of Claude's model ids to a gateway that has its own models.
alias_behind_gateway_explanation =
    `ANTHROPIC_MODEL` chooses only the main conversation's model. An alias such as `opus` still stands for a Claude
    model, and its id is sent to whatever `ANTHROPIC_BASE_URL` names. If the gateway does not know that id, the agent
    fails. Each alias has a variable, such as `ANTHROPIC_DEFAULT_OPUS_MODEL`, that says what to send for it.

alias_behind_gateway_sends = { $alias } sends Claude's id { $id } to your gateway, because `{ $variable }` is not set
alias_behind_gateway_help = set `{ $variable }` to a model of the gateway, or write `inherit` here
