rule_file_too_large = Файл превышает лимит whichagent, поэтому не проверяется.
rule_unreadable_file = Файл или папку не удаётся прочитать, поэтому они не проверяются.
rule_bad_example = Здесь правило срабатывает
rule_good_example = А здесь нет
rule_did_you_mean = правила `{ $id }` нет; может быть, `{ $near }`?
rule_unknown = правила `{ $id }` нет; все правила перечисляет `whichagent rule`
rule_example_with = при { $key }: { $value }
