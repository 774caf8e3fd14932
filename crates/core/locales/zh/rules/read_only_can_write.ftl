read_only_can_write_summary = 代理自称只读，却拥有能写入的工具。
read_only_can_write_explanation =
    在描述或提示词中声明只读，并不能阻止代理写入，只有限制工具才行。没有 `tools` 列表的代理拥有 Write 和 Edit。
    有了 Bash，它同样能修改任何文件，内置的 Explore 就是如此。只有 Bash 时这里仅作为提示，因为这往往是有意为之。
read_only_can_write_writes_and_runs = 此代理自称只读，却拥有 { $writers }，还能通过 { $runners } 修改文件
read_only_can_write_writes = 此代理自称只读，却拥有 { $writers }
read_only_can_write_runs = 此代理自称只读，却能通过 { $runners } 修改文件
read_only_can_write_claim = 声明在此
read_only_can_write_leave_out = 去掉 { $tools }，或用 `PreToolUse` hook 把关
read_only_can_write_remove_memory = 移除 `memory`，这些工具是它添加的
read_only_can_write_take_out = 把它们从 `tools` 中去掉
read_only_can_write_fix_remove = 移除这些工具
read_only_can_write_disallow = 将其加入 `disallowedTools`
read_only_can_write_fix_disallow = 同时禁用 { $tools }
read_only_can_write_list_tools = 列出它所需的工具，如 `tools: Read, Grep, Glob`
read_only_can_write_fix_only_readers = 只授予只读工具
read_only_can_write_by_skill = 此代理自称只读，但每次启动都会运行技能 { $skill } 中的命令，该命令可能写入文件
