cause_rule = срабатывает { $rule }
cause_no_rule = не подходит ни одно правило allow
cause_fence = { $setting } запрещает это вне рабочих папок независимо от правил и режима
cause_skill_needs_rule =
    у навыка есть `allowed-tools`, `disallowed-tools` или `hooks`, и он не назван ни в одном правиле allow
cause_skill_only_for_people = `disable-model-invocation` или настройка не даёт агентам загружать этот навык
cause_mode = это разрешает режим `{ $mode }`
cause_plan_mode = режим планирования не допускает изменений
cause_dont_ask = { $cause }, а режим `dontAsk` отклоняет всё, что потребовало бы запроса
cause_classifier = правила этого не определяют, и решает классификатор режима `auto`
cause_read_only_command = Claude Code считает, что эта команда только читает
cause_in_working_folder = это только чтение внутри рабочих папок
cause_memory = файл лежит в папке памяти агентов
cause_unrestricted = этому инструменту не нужно разрешение
cause_tool_left_out = этот инструмент исключён из-за { FORM($origin, "genitive") }
cause_tool_taken_away = этот инструмент убран ({ $step })
cause_no_such_tool = в сеансе нет инструмента с таким именем
cause_check_outside_working_folders = путь ведёт за пределы рабочих папок
cause_check_protected_path = это запись по защищённому пути, а её не одобрит ни одно правило allow
cause_check_critical_path = это удаление критически важной папки, а его не одобрит ни правило, ни режим
cause_check_expansion = часть команды подставляет оболочка, и Claude Code не может проверить её заранее
cause_check_complex_syntax =
    в команде есть синтаксис оболочки, который Claude Code не разбирает, например `{"{"} … {"}"}` или функция
cause_check_subshell = часть команды выполняется в подоболочке
cause_check_background = после `&` команда продолжает работать в фоне
cause_check_changes_folder = команда меняет папку и при этом запускает git, пишет в файл или снова меняет папку
cause_check_relative_read_after_cd =
    команда читает относительный путь после `cd`, и Claude Code не может сверить его с правилами deny для `Read`
cause_check_parent_after_folder = в пути после папки стоит `..`, а по ссылке это может привести куда угодно
cause_check_copy_with_flags = Claude Code не проверяет пути у `cp` или `mv` с флагами
cause_doubt_unreadable = whichagent не может разобрать команду как синтаксис оболочки
cause_doubt_unrecorded_form = мы не проверяли, как Claude Code поступает с командами такого вида
cause_doubt_power_shell = whichagent не разбирает синтаксис PowerShell
cause_doubt_no_input = в обращении нет `{ $parameter }`
cause_doubt_absolute_path = по файлам нельзя понять, лежит ли этот абсолютный путь внутри рабочих папок
cause_doubt_may_be_allowed = по файлам нельзя понять, подпадает ли проект под { $rule }
cause_doubt_domain =
    ни одно правило не подходит, и запрос появится, если сайта нет в неопубликованном списке сайтов с документацией в
    Claude Code
cause_doubt_skill =
    ни одно правило не подходит, а навык требует запроса, только если у него есть поля вроде `allowed-tools`
cause_doubt_agent = в этих файлах такой агент не определён, хотя может быть определён в другом
cause_doubt_sandbox = запроса не будет, если на той машине работает песочница, а иначе он будет
cause_doubt_tool = whichagent не моделирует этот инструмент
cause_doubt_release = эта версия Claude Code может поступать иначе, чем проверенные нами
