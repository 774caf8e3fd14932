malformed_hooks_summary = `hooks` 的结构不符合 Claude Code 的要求。
malformed_hooks_explanation =
    在 `hooks` 之下，每个事件对应一个列表。列表的每一项都有一个可选的 `matcher` 和一个名为 `hooks` 的内层列表，
    其中每个 hook 都要有 `type`。只要 `hooks` 不是事件映射，哪怕是空列表，Claude Code 也会跳过整个文件。
    `PreToolUse` 或 `PermissionRequest` 的结构有误时同样如此。对于其他事件，它只忽略出错的那个 hook，且不作任何提示。

    设置、技能的 frontmatter，以及插件的 `hooks.json` 或清单，也都要求同样的结构。在这些地方，
    能阻止工具的 hook 一旦出错，就会导致整个设置文件、该技能的所有 hook 或整个插件失效。
malformed_hooks_never_run = 这些 hook 永远不会运行：{ $problem }
malformed_hooks_one_never_runs = 此 hook 永远不会运行：{ $problem }；文件的其余部分仍然有效
malformed_hooks_none_runs = 此文件中的 hook 都不会运行：{ $problem }
malformed_hooks_not_json = 此文件不是严格的 JSON，因此其中的 hook 都不会运行：{ $error }
malformed_hooks_help =
    每个事件都写成 `PreToolUse: [{"{"} matcher: Bash, hooks: [{"{"} type: command, command: … {"}"}] {"}"}]` 这样
malformed_hooks_empty_help = 没有 hook 时请省略此字段
malformed_hooks_remove = 移除
