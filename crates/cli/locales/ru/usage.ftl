usage_heading = Использование:
usage_commands = Команды:
usage_arguments = Аргументы:
usage_options = Параметры:
usage_help_command = Вывести это сообщение или справку по указанным подкомандам
usage_help = Вывести справку
usage_short_help = Вывести справку (подробнее — '--help')
usage_long_help = Вывести справку (кратко — '-h')
usage_version = Вывести версию
usage_color = Когда использовать цвет
usage_variable = [переменная: { $name }={ $value }]
usage_default = [по умолчанию: { $value }]
usage_possible_values = [возможные значения: { $values }]
usage_values_heading = Возможные значения:
usage_quoted = «{ $text }»
usage_unknown_argument = неожиданный аргумент { $arg }
usage_unknown_subcommand = неизвестная подкоманда { $subcommand }
usage_missing_subcommand = для { $command } нужна подкоманда, но она не указана
usage_missing_arguments = не указаны обязательные аргументы: { $args }
usage_repeated = аргумент { $arg } нельзя указывать несколько раз
usage_conflict = аргумент { $arg } нельзя использовать вместе с { $prior }
usage_missing_value = для { $arg } нужно значение, но оно не указано
usage_invalid_value = недопустимое значение { $value } для { $arg }
usage_refused_value = недопустимое значение { $value } для { $arg }: { $why }
usage_unexpected_value = лишнее значение { $value } для { $arg }: больше значений не ожидалось
usage_not_utf8 = в аргументах обнаружен некорректный UTF-8
usage_tip = совет: { $tip }
usage_similar = есть { $count ->
    [1] { $kind ->
        [subcommand] похожая подкоманда
        [argument] похожий аргумент
       *[value] похожее значение
    }
   *[other] { $kind ->
        [subcommand] похожие подкоманды
        [argument] похожие аргументы
       *[value] похожие значения
    }
}: { $names }
usage_order = сначала идёт подкоманда, затем её флаги, а после '--' — флаги самого Claude Code
usage_more = Подробности — в '--help'.
