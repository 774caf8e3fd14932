listed_not_a_file = это не обычный файл
