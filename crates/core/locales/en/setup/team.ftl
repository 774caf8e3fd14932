team_link_to_other_name = it is a link to a file of another name
