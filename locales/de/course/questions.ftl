course_predict = Vorhersage{" "}
course_quiz = Quiz{" "}
course_your_answer = Ihre Antwort
course_right_answer = Richtige Antwort
course_right = Richtig.
course_wrong = Nicht ganz.
