invalid_value_summary = У поля такое значение, которое Claude Code игнорирует или читает неверно.
invalid_value_explanation =
    Claude Code игнорирует поле с неверным значением и запускает агента так, будто поля нет. В большинстве значений
    важен регистр. `yes` и `on` не означают `true`. Число читается только до первой буквы, поэтому `200k` — это 200.
invalid_value_effort_number = если в `effort` стоит число, уровень усилий вообще не передаётся
invalid_value_turns_read_as = `maxTurns` читается как { $number }
invalid_value_turns_help = пишите только цифры
invalid_value_experimental_key = { $key } игнорируется
invalid_value_experimental_key_help = единственный ключ в `experimental` — это `cacheTtl`
invalid_value_blank = `{ $key }` игнорируется, так как значение не задано
invalid_value_read_as = `{ $key }` игнорируется, так как { $value } читается как { $number }
invalid_value_wrong_kind = `{ $key }` игнорируется, так как это { $kind }
invalid_value_not_taken = `{ $key }` игнорируется, так как не принимает значение { $value }
invalid_value_choice_help = напишите { $choices }
invalid_value_switch_help = напишите `true` или `false`
invalid_value_count_help = напишите цифрами целое число от { $least }
invalid_value_servers_help = напишите список имён серверов или элементов вида `- name: {"{"}…{"}"}`
invalid_value_experimental_help = напишите словарь, например `{"{"} cacheTtl: 1h {"}"}`
invalid_value_text_help = напишите текст
invalid_value_item_dropped = это { $kind }, а не имя, поэтому в `{ $key }` эта запись отбрасывается
invalid_value_item_dropped_help = напишите просто имена через запятую
