changes_session_title = Меняется основной диалог
changes_names_and_more = { $names } и ещё { $others }
changes_agents_title = { $count ->
    [1] { $names } { $kind }
   *[other] Каждый из агентов { $names } { $kind }
}
changes_before = Было: { $holder }
changes_after = Стало: { $holder }
changes_holder = `{ $file }`. { $verdict }
changes_value_from = `{ $value }` (источник: { $origin })
changes_access = Возможность { $capability } меняется с «{ $before }» на «{ $after }».
changes_gains = Он получает { $names } (раньше: { $cause }).
changes_loses = Он теряет { $names } ({ $cause }).
changes_value = `{ $field }`: было { $was }, стало { $is }.
