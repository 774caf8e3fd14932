hook_for_every_tool = хук `{ $event }` для всех инструментов
hook_for_event = хук `{ $event }`
hook_for_uses = хук `{ $event }` для { $uses }
hooks_off_by_switch = { $origin } отключает хуки
hooks_off_managed_only = { $origin } оставляет только хуки, выбранные администратором
hooks_off_untrusted = папка не является доверенной
