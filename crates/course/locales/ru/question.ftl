question_too_few_choices = вопросу нужно не меньше двух вариантов
question_none_right = ни у одного варианта нет `right: true`
