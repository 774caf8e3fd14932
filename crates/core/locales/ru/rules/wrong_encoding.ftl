wrong_encoding_summary = Файл сохранён не в UTF-8 с окончаниями строк LF или CRLF.
wrong_encoding_explanation =
    Claude Code читает все файлы как UTF-8. Он не находит frontmatter в файле UTF-16 (такие создаёт `>` в Windows
    PowerShell) и в файле, строки которого оканчиваются одним CR. Файл в кодировке вроде Windows-1252 или GBK
    загружается, но каждый символ вне ASCII превращается в `�`.
wrong_encoding_save_without_mark =
    сохраните файл в UTF-8 без этой метки или используйте Claude Code { $since } или новее
wrong_encoding_fix_mark = Удалить метку BOM
wrong_encoding_save_as_utf8 = сохраните файл в UTF-8
wrong_encoding_fix_utf8 = Перекодировать в UTF-8
wrong_encoding_save_with_lf = сохраните файл с окончаниями строк LF или CRLF
wrong_encoding_fix_lf = Заменить окончания строк на LF
wrong_encoding_not_utf8 = этот файл не в UTF-8, поэтому часть его символов Claude Code читает как `�`
wrong_encoding_name_encoding =
    по байтам кодировку не определить: откройте файл в редакторе, который показывает его правильно, и сохраните в UTF-8
    либо укажите кодировку сами, например `iconv -f WINDOWS-1250 -t UTF-8`
wrong_encoding_lone_cr = здесь строка оканчивается одним CR, а редакторы понимают это по-разному
wrong_encoding_end_like_others = завершите её так же, как остальные строки файла
wrong_encoding_fix_line_ends = Исправить окончания строк
