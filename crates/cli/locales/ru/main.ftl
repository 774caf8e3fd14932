main_cannot_enter = не удаётся перейти в `{ $folder }`
