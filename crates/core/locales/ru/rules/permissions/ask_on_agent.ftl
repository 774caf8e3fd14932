ask_on_agent_summary = Правило ask называет агента, а Claude Code запускает его без запроса.
ask_on_agent_explanation =
    `Agent(name)` работает только в `deny`. В `ask` такая запись принимается, но никогда не учитывается. Чтобы запрос
    появлялся перед каждым запуском, поместите в `ask` просто `Agent`. Запрос вызывает и правило для параметра вызова,
    например `Agent(subagent_type:name)` или `Agent(model:opus)`.
ask_on_agent_never_asks = { $rule } никогда не вызывает запроса, так как имя агента учитывается только в правиле deny
ask_on_agent_write_or_deny = напишите { $rule } или перенесите правило в `deny`
