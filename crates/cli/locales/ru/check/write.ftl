write_outside_repository = В { $from } { $problems ->
    [one] осталась { $problems } проблема
    [few] остались { $problems } проблемы
   *[other] осталось { $problems } проблем
}, так как исправление записало бы файл вне репозитория, в { $target }. Чтобы исправить тот файл, укажите его путь.
write_fixed = В { $file } { $count ->
    [one] исправлена { $count } проблема
    [few] исправлены { $count } проблемы
   *[other] исправлено { $count } проблем
}.
write_fixed_and_moved = В { $from } { $count ->
    [one] исправлена { $count } проблема
    [few] исправлены { $count } проблемы
   *[other] исправлено { $count } проблем
}; теперь это { $to }.
write_failed = не удаётся исправить { $from }: { $error }
write_path_in_use = его новый путь занят
write_link_would_break = это ссылка, и перемещение может её сломать
