initial_prompt_unused_summary = `initialPrompt` не используется, когда агент работает как субагент.
initial_prompt_unused_explanation =
    `initialPrompt` — первое сообщение сеанса, запущенного с `--agent`. Первое сообщение субагента — это задача, которую
    даёт ему Claude. То, что агент должен знать всегда, поместите в его промпт.
initial_prompt_unused_in_subagent = `initialPrompt` используется, только когда этот агент ведёт сеанс через `--agent`
