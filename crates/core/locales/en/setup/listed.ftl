listed_not_a_file = it is not a regular file
