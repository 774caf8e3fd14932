team_link_to_other_name = это ссылка на файл с другим именем
