ways_save = Сохранить в папку
ways_patch = Скачать патч
ways_zip = Скачать zip
ways_claude_folder = { FORM() ->
    [genitive] папки
    [prepositional] папке
    [accusative] папку
   *[other] папка
} `~/.claude`
ways_save_advice =
    Выберите { FORM($folder, "accusative") }, и изменения будут записаны туда. Файлы, изменившиеся на диске, останутся
    нетронутыми.
ways_file = Скачать { $name }
ways_file_advice = Сохраните его как `{ $file }` в { FORM($folder, "prepositional") }.
ways_patch_advice = В { FORM($folder, "prepositional") } выполните `git apply ~/Downloads/{ $stem }.patch`.
ways_zip_advice = Распакуйте его в { FORM($folder, "accusative") } поверх имеющихся файлов.
ways_no_patch =
    Для патча нужен прежний текст каждого файла, а текст, из которого вы удалили секрет, браузер не сохранил. Чтобы
    получить патч, откройте папку снова.
ways_no_zip = Zip не может удалить или переместить файл, поэтому он недоступен, пока отмечено такое изменение.
