hook_for_every_tool = 一个针对所有工具的 `{ $event }` hook
hook_for_event = 一个 `{ $event }` hook
hook_for_uses = 一个针对 { $uses } 的 `{ $event }` hook
hooks_off_by_switch = { $origin } 关闭了 hook
hooks_off_managed_only = { $origin } 只保留管理员选定的 hook
hooks_off_untrusted = 该文件夹未受信任
