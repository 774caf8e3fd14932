fixes_unsafe = { $title } (небезопасно: проверьте результат)
fixes_all = Применить все безопасные исправления whichagent
