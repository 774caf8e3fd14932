zip_not_a_zip = это не zip-архив, или у него нет конца
zip_encrypted = файл зашифрован
zip_symbolic_link = это символическая ссылка
zip_other_method = файл сжат не методом deflate
zip_damaged = файл в архиве повреждён
