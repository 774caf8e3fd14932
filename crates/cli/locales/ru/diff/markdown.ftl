markdown_title = Как это изменение влияет на агентов
markdown_accepted = Принято:
markdown_fails = Нарушение:
markdown_located = { $message } (`{ $location }`)
markdown_place = В `{ $place }`
markdown_links = Открыть на площадке, без промптов: [до](<{ $before }>), [после](<{ $after }>).
markdown_too_large = Эта конфигурация слишком велика для ссылки. `whichagent export` сохранит её в файл.
markdown_left_out = Ещё { $count ->
    [one] { $count } строка не помещается
    [few] { $count } строки не помещаются
   *[other] { $count } строк не помещаются
} в комментарий. `whichagent diff` выводит их все.
