header_examples = Beispiele
header_lessons = Lektionen
