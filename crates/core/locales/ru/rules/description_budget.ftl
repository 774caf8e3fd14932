description_budget_summary = Описания всех собственных агентов в сумме длиннее, чем рекомендует Claude Code.
description_budget_explanation =
    Описания всех агентов отправляются с каждым запросом основного диалога. Когда в сумме они превышают 15 000 токенов
    (примерно по четыре символа на токен), Claude Code показывает предупреждение при запуске. Сократите самые длинные
    или удалите агентов, которыми не пользуетесь.
description_budget_exceeded = все описания занимают { $tokens ->
    [one] { $tokens } токен
    [few] { $tokens } токена
   *[other] { $tokens } токенов
}, а порог предупреждения в Claude Code — { $limit }
description_budget_help = это самое длинное: { $tokens ->
    [one] { $tokens } токен
    [few] { $tokens } токена
   *[other] { $tokens } токенов
}; перенесите подробности в промпты
