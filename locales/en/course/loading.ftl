course_no_renderer = A part of the page could not be fetched. Reload to try again.
# Stands for a file's name before a mistake in a course that a link holds.
course_the_link = The link
course_loading = Loading…
course_not_opened = This course did not open
course_see_lessons = See the site's lessons
course_read_format = Read the format
