manifest_not_json = 清单不是严格的 JSON：{ $error }
manifest_bad_name = 清单必须有 `name`，且其中不能含空格、`:`、`/` 或 `@`
manifest_version_not_text = 清单的 `version` 不是字符串
manifest_bad_path = 清单的 `{ $key }` 只能列出以 `./` 开头的路径
manifest_bad_agent_file = 清单的 `agents` 只能列出 Markdown 文件，如 `./agents/reviewer.md`
manifest_conflicts_with_marketplace = 它的市场条目设置了 `"strict": false` 并列出了 `{ $key }`，而插件本身也有清单
