# The forms that `FORM` may name. `modifier` is for a clause that stands before a noun.
-forms = modifier
