truncated_value_summary = YAML принимает часть значения за комментарий, якорь или тег.
truncated_value_explanation =
    В значении без кавычек ` #` начинает комментарий, а первое слово, которое начинается с `&` или `!`, считается якорем
    или тегом. Эти части до Claude Code не доходят. Возьмите значение в кавычки.
truncated_value_lost = { $lost } не входит в `{ $key }`, так как YAML читает это как { $kind ->
    [anchor] якорь
    [tag] тег
   *[comment] комментарий
}
truncated_value_quote = возьмите значение в кавычки
truncated_value_fix_quote = Взять в кавычки
