fact_launches = запускается
fact_scope = { $is_so ->
    [true] берётся из области { $name }
   *[false] не относится ни к одной области
}
fact_tied = { $is_so ->
    [true] делит имя с другим файлом
   *[false] не делит имя с другими файлами
}
fact_model = работает на { $name }
fact_effort = { $is_so ->
    [true] работает с уровнем усилий { $name }
   *[false] работает без уровня усилий
}
fact_permission_mode = работает в режиме { $name }
fact_background = работает { $is_so ->
    [true] в фоне
   *[false] на переднем плане
}
fact_worktree = работает { $is_so ->
    [true] в worktree
   *[false] без worktree
}
fact_max_turns = { $is_so ->
    [true] останавливается после { $count ->
        [one] { $count } хода
        [few] { $count } ходов
       *[other] { $count } ходов
    }
   *[false] не ограничен в числе ходов
}
fact_tools = { $is_so ->
    [true] получает
   *[false] не получает
} { $names }
fact_hooks = { $is_so ->
    [true] имеет хук
   *[false] не имеет хука
} на { $names }
fact_history = { $is_so ->
    [true] получает историю диалога
   *[false] начинает без истории диалога
}
fact_instructions = { $is_so ->
    [true] получает
   *[false] не получает
} { $names }
fact_git_status = { $is_so ->
    [true] получает
   *[false] не получает
} статус git
fact_skills = начинает { $is_so ->
    [true] с навыком
   *[false] без навыка
} { $names }
fact_memory = { $is_so ->
    [true] имеет память
   *[false] не имеет памяти
}
fact_description_tokens = { $is_so ->
    [true] имеет описание длиной { $count ->
        [one] { $count } токен
        [few] { $count } токена
       *[other] { $count } токенов
    }
   *[false] не имеет описания
}
fact_prompt_length = { $is_so ->
    [true] имеет промпт длиной { $count ->
        [one] { $count } символ
        [few] { $count } символа
       *[other] { $count } символов
    }
   *[false] не имеет своего промпта
}
fact_prompt_words = { $is_so ->
    [true] содержит
   *[false] не содержит
} в промпте { $names }
fact_problems = { $is_so ->
    [true] имеет проблему
   *[false] не имеет проблемы
} { $names }
fact_named_in = { $is_so ->
    [true] упомянут
   *[false] не упомянут
} в { $names }
fact_starts = { $is_so ->
    [true] запускается
   *[false] не запускается
}
fact_terminal = идёт { $is_so ->
    [true] в терминале
   *[false] с `-p`
}
fact_agents = { $is_so ->
    [true] видит
   *[false] не видит
} { $names } в списке агентов
fact_tokens_spent = тратит на описания { $count ->
    [one] { $count } токен
    [few] { $count } токена
   *[other] { $count } токенов
}
fact_errors = содержит ошибок: { $count }
fact_warnings = содержит предупреждений: { $count }
