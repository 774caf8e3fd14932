course_id_twice = an earlier lesson has the id `{ $id }` too
course_too_large = this is past the limit of { $limit } MiB a course
course_file_missing = the file `{ $file }` did not come with the course
course_empty = a course needs a lesson
course_bad_path = this must be a lesson, or the path of its file in or under the course's folder
course_empty_track = a track needs a lesson
