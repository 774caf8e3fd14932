course_manual_mend = Mend it and drop it here again. The format is below.
course_manual_not_opened = Your file did not open
course_manual_title = Writing lessons
