list_name_heading = NAME
