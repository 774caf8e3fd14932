header_examples = Примеры
header_lessons = Уроки
