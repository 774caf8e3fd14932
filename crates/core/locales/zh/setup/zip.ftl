zip_not_a_zip = 这不是 zip 文件，或者文件末尾缺失
zip_encrypted = 它已加密
zip_symbolic_link = 它是符号链接
zip_other_method = 它的压缩方式不是 deflate
zip_damaged = 它在 zip 中已损坏
