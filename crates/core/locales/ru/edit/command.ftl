command_agents_left_out = Флаг `--agents` самого сеанса опущен: в нём не объект JSON.
command_replaces_namesake = Этот файл заменяет `{ $name }` в `--agents`.
command_misnamed_variables = Опущено то, что ни одна оболочка не примет как имя переменной: { $names }.
command_shell_fills_in = Ваша оболочка подставит { $words }.
command_shell_runs = Чтобы подставить значение, оболочка также выполнит { $commands }. Сначала прочитайте это.
command_powershell_does_not_fill_in = PowerShell не подставит { $words }, поэтому впишите значение сами.
command_change_paths = Замените { $paths } на соответствующее место на вашем диске.
command_only_flags = здесь допустимы только флаги и промпт, поэтому `|`, `<` или `>` в тексте берите в кавычки
