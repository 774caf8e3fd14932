question_too_few_choices = eine Frage braucht mindestens zwei Antworten
question_none_right = keine Antwort hat `right: true`
