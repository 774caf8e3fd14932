context_column_what = Что
context_column_fork = Форк
context_task = Задача, полученная в вызове
context_prompt = Системный промпт
context_history = Предыдущий диалог
context_cache = Прогретый кэш промпта
context_style = Стиль вывода и автоматическая память
context_git_status = Снимок статуса git
context_memory = Собственные заметки
context_skill = Навык { $name }
context_no_instructions = Среди переданных файлов нет файлов инструкций вроде `CLAUDE.md`.
context_no_fork = В этом сеансе форки недоступны, поэтому сравнить с форком нельзя.
context_not_recorded =
    История, кэш, стиль вывода и автоматическая память описаны по руководству: на практике они не проверялись.
context_yes = да
context_no = нет
context_prompt_of_caller = как у вызывающего
context_prompt_empty = тело файла пусто
context_prompt_own = свой, { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[other] { $count } символов
}
context_prompt_built_in = из Claude Code
context_unless_loaded = если диалог его не загрузил
context_because_of = из-за { FORM($origin, "genitive") }
context_memory_in = в `{ $folder }`
context_budget = Бюджет описаний
context_budget_meter = Бюджет описаний
context_budget_used = Занято токенов: { $used } из { $limit }, из них описанием этого агента — { $own }.
context_over_budget = Это больше бюджета, поэтому Claude Code предупреждает при запуске.
context_budget_about = Каждое описание остаётся в контексте основного диалога, даже если его агента не вызывают.
context_limits = Лимиты
context_nesting = вложенность
context_nesting_limit = { $count ->
    [one] { $count } уровень
    [few] { $count } уровня
   *[other] { $count } уровней
}
context_concurrency = параллельность
context_concurrency_limit = { $count } одновременно
context_description = Что о нём знает основной диалог
context_no_description = Ничего: у него нет описания.
context_built_in_description = Описание из самого Claude Code. Вкратце: { $summary }
