invalid_description_summary = Поле `description` агента пусто или не является текстом.
invalid_description_explanation =
    Значение в квадратных или фигурных скобках, а также строки с отступом, которые начинаются с `-` или содержат
    двоеточие, YAML читает как список или словарь. Claude Code ждёт текст и пропускает файл. Возьмите значение в кавычки
    или начните его с `|`.
invalid_description_blank_help = укажите, когда использовать этого агента
invalid_description_help = возьмите значение в кавычки или начните его с `|`
invalid_description_make_text = Сделать текстом
