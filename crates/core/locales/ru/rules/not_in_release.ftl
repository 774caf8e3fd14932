not_in_release_summary = Поле, инструмент, псевдоним модели или переменная есть только в других версиях Claude Code.
not_in_release_explanation =
    Всё это появляется в Claude Code и исчезает от версии к версии. О незнакомом имени он не предупреждает. В сообщении
    сказано, в каких версиях это имя есть, чтобы вы могли обновить Claude Code или обойтись без него.
not_in_release_field = в Claude Code { $release } нет поля { $name }, поэтому оно игнорируется
not_in_release_tool = в Claude Code { $release } нет инструмента { $name }, поэтому агент его не получает
not_in_release_alias =
    в Claude Code { $release } нет псевдонима модели { $name }, поэтому он отправляется в API как есть
not_in_release_variable = в Claude Code { $release } нет переменной { $name }, поэтому она игнорируется
not_in_release_update = это появилось в { $first }; чтобы пользоваться этим, обновите Claude Code
not_in_release_last = последняя версия, где это было, — { $last }
not_in_release_gap = это есть и в более ранних, и в более поздних версиях
