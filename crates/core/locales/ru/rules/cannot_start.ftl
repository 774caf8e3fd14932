cannot_start_summary = Значение флага не даёт Claude Code запуститься.
cannot_start_explanation =
    В файле агента Claude Code игнорирует поле с неверным значением. В `--agents` неверное значение не даёт Claude Code
    запуститься. JSON должен быть строгим, каждому агенту нужны `description` и `prompt`, списки должны быть массивами
    JSON, а каждое значение — иметь нужный тип. Запуску мешают также опечатка во флаге и неизвестный режим разрешений.
cannot_start_because = Claude Code не запускается, так как { $reason }
cannot_start_array_help = напишите { $array }
cannot_start_make_array = Сделать массивом
