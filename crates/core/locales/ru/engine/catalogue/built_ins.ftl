built_ins_about_general_purpose = Берётся за любую задачу и имеет все инструменты. Ему достаётся вызов без имени.
built_ins_about_claude = Универсальный агент со всеми инструментами.
built_ins_about_explore = Ищет по коду. У него нет Edit и Write, но есть Bash.
built_ins_about_plan = Собирает сведения для плана. У него нет Edit и Write, но есть Bash.
built_ins_about_statusline_setup = Настраивает строку состояния.
built_ins_about_claude_code_guide = Отвечает на вопросы о Claude Code в терминальном сеансе.
