output_error = Fehler:
