document_not_utf_8 = это не текст в UTF-8; сохраните его в UTF-8
document_second = этот `---` начинает второй документ; дайте ему тот же отступ, что и его файлу
document_key_not_text = ключ должен быть текстом
document_bad_json = некорректный JSON: { $error }
document_bad_yaml = некорректный YAML: { $error }
document_no_aliases =
    в уроке не бывает псевдонимов, якорей и тегов; текст, который начинается с `*`, `&` или `!`, берите в кавычки
document_key_twice = ключ `{ $key }` указан дважды
document_too_many_values = превышен лимит числа значений в файле ({ $limit })
document_too_deep = превышен лимит уровней вложенности ({ $limit })
