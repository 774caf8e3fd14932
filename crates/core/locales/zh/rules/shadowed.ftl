shadowed_summary = 另一个同名定义的优先级更高，因此不会使用此定义。
shadowed_explanation =
    多个代理同名时，Claude Code 使用作用域优先级最高的那个，顺序为：托管、`--agents`、项目、用户、内置。
    `--add-dir` 指定的文件夹通常排在最后。在项目的各个文件夹中，离工作目录最近的胜出。Claude Code 只使用胜出的定义，
    不会从其他定义中取用任何字段。
shadowed_not_used = 不会使用此定义，因为存在同名定义：{ $winner }
shadowed_rename = Claude Code 从不合并两个定义；如果两个都要用，请重命名其中一个
shadowed_winner = 此定义胜出
