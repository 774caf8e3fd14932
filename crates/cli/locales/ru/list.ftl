list_name_heading = ИМЯ
