placeholder_text_summary = В новом агенте остался текст из шаблона whichagent.
placeholder_text_explanation =
    Claude Code загружает агента как есть. По описанию Claude решает, когда делегировать, а промпту следует сам агент,
    поэтому и то и другое нужно написать своими словами. Кроме того, пока вы не добавите список `tools`, у агента есть
    все инструменты.
placeholder_text_both = описание и промпт — всё ещё заглушки из шаблона
placeholder_text_description = описание — всё ещё заглушка из шаблона
placeholder_text_prompt = промпт — всё ещё заглушка из шаблона
placeholder_text_write_both = укажите, когда Claude должен использовать этого агента и что агент должен делать
placeholder_text_write_description = укажите, когда Claude должен использовать этого агента
placeholder_text_write_prompt = укажите, что агент должен делать
placeholder_text_list_tools_too = { $advice }; и задайте ему `tools`, иначе он получит все инструменты
