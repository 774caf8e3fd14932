here_faulty_team_file = { $line }: { $error }
here_team_file_unreadable = не удаётся прочитать whichagent.toml
here_no_working_folder = не удаётся определить рабочую папку
here_no_managed_folder = управляемой папки `{ $folder }` не существует
here_link_unreadable = не удаётся прочитать ссылку
here_link_not_alone = ссылка — это целая конфигурация, поэтому передайте её отдельно
