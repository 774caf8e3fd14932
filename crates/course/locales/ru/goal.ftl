goal_unknown_release = напишите `latest` или версию от { $oldest } до { $latest }
