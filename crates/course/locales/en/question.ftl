question_too_few_choices = a question needs two choices or more
question_none_right = no choice has `right: true`
