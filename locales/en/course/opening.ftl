# Stands for a file's name before a mistake in it.
course_dropped_file = The dropped file
course_open_one = Open one lesson, or one course with the files that it names.
course_too_many_files = This is past the limit of { $limit } files.
course_unreadable = `{ $file }` could not be read: { $cause }.
course_too_large = This is past the limit of { $limit } MiB a course.
