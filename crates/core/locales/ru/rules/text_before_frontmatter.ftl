text_before_frontmatter_summary = Перед открывающим `---` что-то стоит, поэтому Claude Code не находит frontmatter.
text_before_frontmatter_explanation =
    Файл должен начинаться с `---`. Если раньше идёт пустая строка, комментарий, заголовок, ограждение блока кода или
    невидимый символ, Claude Code пропускает файл и не сообщает об этом. В статьях агента часто показывают под его путём
    или внутри блока кода. Ни пути, ни ограждению блока кода в файле не место.
text_before_frontmatter_code_fence = над открывающим `---` стоит ограждение блока кода
text_before_frontmatter_path = над открывающим `---` стоит строка с путём к нему
text_before_frontmatter_text = над открывающим `---` стоит текст
text_before_frontmatter_invisible = перед открывающим `---` стоит невидимый символ
text_before_frontmatter_blank_line = над открывающим `---` стоит пустая строка
text_before_frontmatter_white_space = перед открывающим `---` стоят пробельные символы
text_before_frontmatter_must_be_first = `---` должно стоять в самом начале файла
text_before_frontmatter_fix_begin = Начать файл с `---`
text_before_frontmatter_fix_remove = Удалить всё перед `---`
text_before_frontmatter_fix_comment = Сделать путь комментарием во frontmatter
text_before_frontmatter_fix_move = Перенести текст в промпт
