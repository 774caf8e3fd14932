hook_for_every_tool = a `{ $event }` hook for every tool
hook_for_event = a `{ $event }` hook
hook_for_uses = a `{ $event }` hook for { $uses }

## Why hooks do not run. Each completes "because …".

hooks_off_by_switch = { $origin } turns hooks off
hooks_off_managed_only = { $origin } leaves only the hooks that an administrator chose
hooks_off_untrusted = the folder is not trusted
