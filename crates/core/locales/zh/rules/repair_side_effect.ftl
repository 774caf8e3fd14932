repair_side_effect_summary = Claude Code 修补某个无效行时，改变了另一行的值。
repair_side_effect_explanation =
    只要 frontmatter 中有一行不是有效的 YAML，Claude Code 就会给每个含特殊字符的值加上引号，连同后面的注释一起。
    于是 `model: haiku # cheap` 要求的模型成了 `haiku # cheap`，而 `tools: Read # no Bash` 会把 Bash 授予代理。
    自行给无效的值加上引号，Claude Code 就不会改动其他行。
repair_side_effect_read_as_text = Claude Code 修补这段无效的 YAML 后，会把 `{ $key }` 读作文本 { $text }
repair_side_effect_grants = Claude Code 修补这段无效的 YAML 后，会把 `{ $key }` 读作文本 { $text }，从而授予 { $tools }
repair_side_effect_mend_other_line = 修复不是有效 YAML 的那一行，Claude Code 就不会改动此行
repair_side_effect_fix = 改为有效的 YAML
