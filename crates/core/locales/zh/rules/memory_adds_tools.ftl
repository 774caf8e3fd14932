memory_adds_tools_summary = `memory` 会向 `tools` 列表添加 Read、Write 和 Edit。
memory_adds_tools_explanation =
    代理把笔记保存在文件中，因此 `memory` 会授予它相应的工具。这些就是普通的工具，可用于任何文件。不应写入的代理，
    请不要设置 `memory`。
memory_adds_tools_for_any_file = `memory` 会为此代理添加 { $tools }，且可用于任何文件
memory_adds_tools_help = 如果它不应写入，请移除 `memory`；如果可以写入，请在 `tools` 中列出这些工具
memory_adds_tools_remove = 移除 `memory`
