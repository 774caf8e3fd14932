try_answer = { $outcome ->
    [runs] Выполняется без запроса
    [asks] Требует вашего одобрения
    [denied] Запрещено
    [no-tool] Недоступно
   *[unknown] Может выполниться
} для { FORM($who, "genitive") }
try_left_to_classifier = Для { FORM($who, "genitive") } решает классификатор
try_by_line = { $answer }, согласно { $line }.
try_in_auto_mode = В режиме `auto`, как здесь, решает классификатор.
try_hook_may_decide = Хук может решить иначе.
try_caveat_may_decide = Сказанное ниже может это изменить.
try_depends_on_mode = Правила этого не определяют, поэтому всё зависит от режима.
try_part = Решающая часть — { $part }.
try_agents = Агенты: { $names }.
try_built_in_folded = Не показано: { $count ->
    [one] { $count } встроенный агент
    [few] { $count } встроенных агента
   *[other] { $count } встроенных агентов
}. { $is_refused ->
    [true] Там это действие невозможно.
   *[false] Там это действие отклоняется или его оценивает классификатор.
}
try_advice = `--agent NAME` даёт один полный ответ, а `--all` называет всех агентов.
try_only_if_it_ran = Это было бы верно, только если бы агент работал. { $verdict }
try_beaten = уступает
try_but = но
try_caveat = оговорка
try_hook = хук
try_note = примечание
try_answer_outside_auto = Вне режима `auto` { $outcome ->
    [runs] выполняется без запроса
    [asks] требует вашего одобрения
    [denied] запрещено
    [no-tool] недоступно
   *[unknown] может выполниться
} для { FORM($who, "genitive") }
try_caveat_for_some = Для { FORM($who, "genitive") }: { $caveat }
