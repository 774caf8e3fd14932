course_predict = Прогноз{" "}
course_quiz = Вопрос{" "}
course_your_answer = Ваш ответ
course_right_answer = Верный ответ
course_right = Верно.
course_wrong = Не совсем.
