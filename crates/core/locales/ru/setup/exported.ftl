exported_other_purpose = это не рабочее пространство и не JSON для `--agents`, а имя не похоже на файл настроек
