replaces_built_in_summary = 代理使用了内置代理的名称，将其完全取代。
replaces_built_in_explanation =
    内置代理的内容一概不保留，包括它的提示词和限制。没有 `tools` 列表的自定义 `Explore` 或 `Plan` 可以写入文件、
    启动其他代理，而内置的不能。
replaces_built_in_replaces = 这会取代内置的 `{ $name }`，连同它的提示词和限制
replaces_built_in_gains_tools = 这会取代内置的 `{ $name }` 及其限制，因此它拥有 { $tools }
replaces_built_in_list_tools = 给它一个 `tools` 列表，如 `Read, Grep, Glob`
replaces_built_in_fix_only_readers = 只授予只读工具
