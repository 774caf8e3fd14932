export_name_fewer_paths = укажите меньше путей
export_smaller_without_prompts = `--no-prompts` уменьшит размер
export_unreadable = экспорт не удалось бы прочитать обратно, так как { $error }: { $advice }
export_make_a_file = `whichagent export` создаст файл
export_shorter_without_prompts = `--no-prompts` сократит её
export_too_large = эта конфигурация слишком велика, так как { $error }: { $advice }
export_long_link = В ссылке { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[other] { $length } символов
}, а предел мессенджеров — около { $limit }: { $advice }.
export_argument = аргумент { $number }
export_withheld = { $is_secret ->
    [true] Скрыто
   *[false] Исключено
}: { $what } ({ $place }).
export_taken_as = { $file } как { $shared }
export_variables = { $count ->
    [one] Взята { $count } переменная
    [few] Взяты { $count } переменные
   *[other] Взято { $count } переменных
}: { $names }.
export_reduced =
    Все файлы, кроме агентов, сокращены до того, что нужно для прогноза, поэтому не копируйте их поверх своих.
export_linked_file = Исключён { $file }: ссылка ведёт за пределы репозитория. Взять его позволяет `--include-linked`.
export_private_file = Исключён { $file }: это ссылка на файл, который не является агентом и может быть личным.
export_all_else = Агенты и все правила разрешений сохранены. Учётные данные, стенограммы и прочие настройки исключены.
