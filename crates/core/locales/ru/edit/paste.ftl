paste_agents_gone = `--agents` больше не определяет { $names }.
paste_no_free_settings = в проекте уже есть оба файла настроек, поэтому вставьте текст в один из них
paste_kept = Чтобы не потерять агентов, из прежнего сохранено: { $kept }.
paste_variables_removed = Удалено то, чего эта команда не задаёт: { $names }.
