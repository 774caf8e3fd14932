main_cannot_enter = 无法进入 `{ $folder }`
