conflicting_tools_summary = 某个工具同时出现在 `tools` 和 `disallowedTools` 中。
conflicting_tools_explanation =
    `disallowedTools` 最后应用，因此代理得不到该工具。即使这样一来一个工具也不剩，代理仍会启动，只是没有工具。
conflicting_tools_overridden = 此代理得不到 { $tools }，因为 `disallowedTools` 优先于 `tools`
conflicting_tools_help = 每个工具只保留在其中一个列表里
