unknown_model_summary = A model's name is neither an alias nor a model id.
unknown_model_explanation =
    Claude Code does not check the name. If it is not an alias, it is sent to the API as it is, and the agent then fails
    unless your gateway knows that name. This goes for `default` too. Write `haiku`, `sonnet`, `opus`, `fable`,
    `inherit`, or a full model id such as `claude-sonnet-5-6`. Where `ANTHROPIC_BASE_URL` names a gateway, only a
    misspelt alias is reported.

unknown_model_sent_as_is = { $name } is not a model that we know, and is sent to the API as it is
unknown_model_write_alias = write an alias such as `haiku`, `sonnet` or `opus`, or `inherit`, or a full model id
unknown_model_write_alias_for_session = write an alias such as `haiku`, `sonnet` or `opus`, or a full model id
