duplicate_field_summary = Ключ записан дважды, и действует только последний.
duplicate_field_explanation =
    Claude Code берёт последнее значение повторённого ключа и никогда не объединяет два списка. Оставьте одну строку и
    укажите в ней всё нужное.
duplicate_field_ignored = { $count ->
    [1] этот ключ `{ $key }` игнорируется
    [few] ключ `{ $key }` игнорируется { $count } раза
   *[other] ключ `{ $key }` игнорируется { $count } раз
}, так как ниже он записан снова
duplicate_field_help = оставьте один из них
duplicate_field_last_label = действует этот
duplicate_field_remove = Удалить { $count ->
    [1] лишний
   *[other] лишние
}
