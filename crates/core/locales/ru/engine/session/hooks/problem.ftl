hook_problem_not_a_map = `hooks` — { $kind }, а не словарь событий
hook_problem_misplaced_event = `{ $event }` стоит не прямо под `hooks`
hook_problem_misplaced_group = список хуков стоит не под событием в `hooks`
hook_problem_not_a_list = `{ $event }` — не список элементов `{"{"}matcher, hooks{"}"}`
hook_problem_matcher_not_text = в `{ $event }` есть `matcher`, который не является текстом
hook_problem_group_without_hooks = в `{ $event }` есть элемент без списка `hooks`
hook_problem_handler_without_type = в `{ $event }` есть хук без `type`
hook_problem_unknown_type = в `{ $event }` есть хук с неизвестным `type`
hook_problem_missing_text =
    в `{ $event }` есть хук `{ $handler_type }`, у которого `{ $key }` отсутствует или не является текстом
hook_problem_wrong_option = в `{ $event }` есть хук, у которого `{ $key }` — не { $wanted }
hook_problem_not_a_url = в `{ $event }` есть `url`, который не является URL
hook_problem_timeout_not_positive = в `{ $event }` есть `timeout`, который не является положительным числом
