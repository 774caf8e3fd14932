output_error = error:
output_assumed = Assumed:
