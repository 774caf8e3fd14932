setup_missing = файла или папки `{ $path }` нет
setup_nothing_to_check = в `{ $path }` нет ни файлов агентов, ни настроек, ни плагинов
setup_bad_export = не удаётся прочитать `{ $path }`: { $cause }
