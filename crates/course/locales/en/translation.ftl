translation_no_such_text = there is no such text to translate; name one by its keys and numbers, such as `title` or
    `goals.1.goal`
