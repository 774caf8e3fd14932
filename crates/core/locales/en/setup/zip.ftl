zip_not_a_zip = this is not a zip file, or its end is missing
zip_encrypted = it is encrypted
zip_symbolic_link = it is a symbolic link
zip_other_method = it is compressed by another method than deflate
zip_damaged = it is damaged in the zip
