bash_replaces_search_summary = 拥有 Bash 的代理用它来搜索，不会获得 Grep 或 Glob。
bash_replaces_search_explanation =
    拥有 Bash 的代理用 shell 命令搜索；除非会话的某个标志列出了 Grep 或 Glob，否则不会获得它们。这没有任何损失，
    也无需修改，因此不列为问题。建议把它们留在 `tools` 中：一旦 Bash 被移除，代理就会重新获得它们。
bash_replaces_search_in_place_of = 此代理用 Bash 代替 { $tools } 进行搜索
