replaces_built_in_summary = Агент занимает имя встроенного и заменяет его целиком.
replaces_built_in_explanation =
    От встроенного агента не остаётся ничего: ни промпта, ни ограничений. Собственный `Explore` или `Plan` без списка
    `tools` может записывать файлы и запускать других агентов, чего встроенный не может.
replaces_built_in_replaces = этот агент заменяет встроенного `{ $name }` вместе с его промптом и ограничениями
replaces_built_in_gains_tools =
    этот агент заменяет встроенного `{ $name }` вместе с его ограничениями, поэтому у него есть { $tools }
replaces_built_in_list_tools = задайте ему список `tools`, например `Read, Grep, Glob`
replaces_built_in_fix_only_readers = Оставить только чтение
