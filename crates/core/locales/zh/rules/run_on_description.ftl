run_on_description_summary = 描述跨了多行，却没有写成 YAML 块。
run_on_description_explanation =
    YAML 把每个没有缩进的行都当作新的键，因此粘贴在描述下方的 `<example>` 块会破坏 frontmatter，
    或丢失形如 `user: …` 的行。请让值以 `|` 开头，并缩进其中的每一行。
run_on_description_cause = { $key } 跨了多行，这不是有效的 YAML
run_on_description_ends_early = 描述在此行之前就结束了，此行会被读作键 { $key }
run_on_description_use_block = 让值以 `|` 开头，并缩进其中的每一行
run_on_description_fix_block = 改为块
