main_cannot_enter = cannot enter `{ $folder }`
