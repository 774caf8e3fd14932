output_error = 错误：
