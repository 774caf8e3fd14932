# The forms that `FORM` may name. The plain form is the nominative. GLOSSARY.md says which entries have which.
-forms = genitive accusative prepositional
