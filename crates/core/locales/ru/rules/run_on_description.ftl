run_on_description_summary = Описание занимает несколько строк, но не оформлено как блок YAML.
run_on_description_explanation =
    Каждую строку без отступа YAML принимает за новый ключ, поэтому блоки `<example>`, вставленные под описанием, ломают
    frontmatter или теряют строки вида `user: …`. Начните значение с `|` и сделайте отступ в каждой его строке.
run_on_description_cause = { $key } продолжается на следующих строках, а это некорректный YAML
run_on_description_ends_early = описание кончается над этой строкой, а она читается как ключ { $key }
run_on_description_use_block = начните значение с `|` и сделайте отступ в каждой его строке
run_on_description_fix_block = Оформить как блок
