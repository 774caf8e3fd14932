docs_the_link = ссылка
docs_no_example = в { $count ->
    [one] { $count } файле
    [few] { $count } файлах
   *[other] { $count } файлах
} Markdown нет ни примеров, ни ссылок на площадку, и уроков тоже нет; пример начинается с `<!-- whichagent: NAME.md -->`
docs_cannot_write = не удаётся записать { $file }
docs_wrote = Ссылки записаны в { $file }.
docs_up_to_date = Недостающих и устаревших ссылок нет.
docs_missing = файла или папки `{ $path }` нет
docs_cannot_read = не удаётся прочитать { $file }
docs_not_utf8 = он сохранён не в UTF-8
