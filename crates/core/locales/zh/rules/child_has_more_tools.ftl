child_has_more_tools_summary = 不能写入的代理可以启动能写入的代理。
child_has_more_tools_explanation =
    子代理不继承启动它的代理的工具限制。因此，只有 Read 和 Agent 的代理也能让 `general-purpose` 替它写文件。
    如果该代理自称只读，这是警告，否则是提示。
child_has_more_tools_can_write = 此代理不能写入，但可以启动能写入的 { $child }
child_has_more_tools_help = 如果此代理绝不能修改文件，请移除它的 Agent 工具
