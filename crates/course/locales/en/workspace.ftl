workspace_nothing_to_delete = a blank value deletes a file, and there is none; write `""` for an empty file
workspace_file_not_text = this must be the file's text: write `|`, and indent the text below it
