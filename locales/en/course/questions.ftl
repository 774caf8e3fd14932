course_predict = Predict{" "}
course_quiz = Quiz{" "}
course_your_answer = Your answer
course_right_answer = Right answer
course_right = Right.
course_wrong = Not quite.
