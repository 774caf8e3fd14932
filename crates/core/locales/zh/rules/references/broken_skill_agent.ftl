broken_skill_agent_summary = 带 `context: fork` 的技能指定了不存在的代理。
broken_skill_agent_explanation =
    技能仍会运行，但改由拥有所有工具的 `general-purpose` 执行。因此，原本为只读代理设计的技能也能写入文件和运行命令。
    只有当插件的技能以 `plugin:name` 的形式指定了本插件中不存在的代理时，Claude Code 才会拒绝运行。

    名称必须完全一致（包括大小写），插件代理须用全名。
