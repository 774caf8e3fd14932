check_unsafe_fixes_alone = для `--unsafe-fixes` нужен `--fix` или `--diff`
check_fails_for_widening = { $count ->
    [one] { $count } предупреждение расширяет
    [few] { $count } предупреждения расширяют
   *[other] { $count } предупреждений расширяют
} доступ, поэтому проверка не пройдена.
