rename_built_in = он встроенный
rename_not_editable = { $file } нельзя изменить отсюда
rename_no_name_field = у него нет поля `name`, и он называется по имени файла
rename_unfit = новое имя должно быть одним словом из букв, цифр, `-` и `_` не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[other] { $most } символов
}
rename_taken = агент с именем `{ $other }` уже есть
rename_lifts_denial = правило запрещает `{ $old }`, и тогда заработало бы другое определение с этим именем
rename_leaves_matcher = фильтр `{ $matcher }` в { $file } перестал бы к нему подходить. Сначала измените этот фильтр
rename_leaves_rule = его называет правило или хук в { $file }, а этот файл нельзя изменить отсюда
