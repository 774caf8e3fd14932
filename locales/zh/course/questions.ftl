course_predict = 预测{" "}
course_quiz = 测验{" "}
course_your_answer = 你的回答
course_right_answer = 正确答案
course_right = 答对了。
course_wrong = 不太对。
