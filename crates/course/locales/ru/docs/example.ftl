example_is_clean = В примере нет ни ошибок, ни предупреждений.
example_stale_link = Ссылка не содержит пример, стоящий над ней. `whichagent link-docs` запишет её заново.
example_unknown_option = `{ $key }` нет среди параметров { $options }
example_block_twice = в этом примере уже есть блок для `{ $block }`
example_session_not_json = блок должен быть объектом JSON: { $error }
example_has_problem = В примере есть { $is_error ->
    [true] ошибка
   *[false] предупреждение
} `{ $rule }`: { $message }. Если пример должен это показывать, добавьте к нему ожидание.
