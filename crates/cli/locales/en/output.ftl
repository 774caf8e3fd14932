output_error = error:
