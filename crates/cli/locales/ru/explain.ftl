explain_withheld = `{ $name }` не загружается, и { $why }
explain_did_you_mean = агента с именем `{ $name }` нет; может быть, `{ $near }`?
explain_unknown_agent = агента с именем `{ $name }` нет; всех показывает `whichagent list`
explain_outlook = { $headline }. { $detail }
explain_values_as_main = Итоговые значения в роли основного диалога
explain_values_if_it_ran = Итоговые значения, если бы он работал
explain_values = Итоговые значения
explain_definitions = Определения, начиная с сильнейшего
explain_tools = Инструменты
explain_access = Он может
explain_context = Контекст
explain_callers = Где упомянут
explain_problems = `whichagent check` находит в его файле { $count ->
    [one] { $count } проблему
    [few] { $count } проблемы
   *[other] { $count } проблем
}.
explain_why_beaten = { $origin }: { $reason }
explain_beaten_value = не { $value }
explain_no_tools = нет
explain_has = есть
explain_not_checked = не проверено
explain_gained = получены
explain_lost = потеряны
explain_note = примечание
explain_step = { $tools }: { $cause }
explain_step_with_origin = { $tools }: { $cause }, { $origin }
explain_in_context = да
explain_left_out_because = нет, так как { $why }
explain_left_out_from = нет, { $origin }
explain_git_status = статус git
explain_from = источник: { $origin }
explain_as_teammate = Что иначе в роли участника команды
