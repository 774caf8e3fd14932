unconventional_name_summary = 名称不是小写字母加连字符的形式。
unconventional_name_explanation =
    几乎任何名称都能加载，用什么文字都可以。但在 `@` 提及中、`--agent` 之后和 deny 规则里，名称必须完全一致，带空格、
    大写字母或标点的名称用起来很不方便。
unconventional_name_awkward = { $name } 能加载，但在提及或规则中不便输入
unconventional_name_convention = 按惯例应写作 { $name }
