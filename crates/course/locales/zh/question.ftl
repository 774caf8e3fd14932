question_too_few_choices = 一道题至少需要两个选项
question_none_right = 没有选项带 `right: true`
