patch_masked =
    В этом патче скрыты секреты, поэтому он не применится. `--show-secrets` выводит его точно, а `--fix` применяет.
patch_would_fix = { $problems ->
    [one] Будет исправлена { $problems } проблема
    [few] Будут исправлены { $problems } проблемы
   *[other] Будет исправлено { $problems } проблем
} в { $files ->
    [one] { $files } файле
    [few] { $files } файлах
   *[other] { $files } файлах
}.
patch_unsafe_fixes = Ещё для { $problems ->
    [one] { $problems } проблемы
    [few] { $problems } проблем
   *[other] { $problems } проблем
} есть исправление, которое основано на догадке или может расширить доступ. `--unsafe-fixes` добавляет такие исправления в патч.
patch_base = Пути в патче отсчитываются от { $base }, поэтому применяйте его через `git -C { $base } apply`.
patch_leaves_out = Патч не исправляет { $problems ->
    [one] { $problems } проблему
    [few] { $problems } проблемы
   *[other] { $problems } проблем
} в { $file }, так как { $cause }. Чтобы исправить этот файл, укажите его собственный путь.
patch_link_moves = это ссылка, которую нужно переместить
patch_link_leads_out = это ссылка на { $target }
patch_outside = он лежит вне { $base }
