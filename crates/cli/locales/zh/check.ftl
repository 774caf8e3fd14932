check_unsafe_fixes_alone = `--unsafe-fixes` 需要与 `--fix` 或 `--diff` 一起使用
check_fails_for_widening = 有 { $count } 个警告会扩大权限，因此检查未通过。
