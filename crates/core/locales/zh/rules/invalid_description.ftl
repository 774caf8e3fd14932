invalid_description_summary = 代理的 `description` 为空，或不是文本。
invalid_description_explanation =
    带方括号或花括号的值，以及以 `-` 开头或含冒号的缩进行，都会被 YAML 解析为列表或映射。Claude Code 需要的是文本，
    因此会跳过该文件。请给值加引号，或以 `|` 开头。
invalid_description_blank_help = 说明何时使用此代理
invalid_description_help = 给它加引号，或以 `|` 开头
invalid_description_make_text = 改为文本
