# The forms that `FORM` may name. The plain form is the nominative, or a main clause.
-forms = genitive dative accusative plural infinitive subordinate
