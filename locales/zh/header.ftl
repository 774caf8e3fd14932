header_examples = 示例
header_lessons = 课程
