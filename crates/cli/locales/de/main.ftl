main_cannot_enter = Wechsel nach `{ $folder }` nicht möglich
