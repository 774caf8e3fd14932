header_site = Site
header_examples = Examples
header_lessons = Lessons
header_dismiss = Dismiss the message
