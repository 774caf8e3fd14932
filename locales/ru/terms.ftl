# The forms that `FORM` may name. The plain form is the nominative.
-forms = genitive dative accusative instrumental prepositional plural infinitive finite

-agent = { $case ->
   *[nominative] агент
    [genitive] агента
    [dative] агенту
    [accusative] агента
    [instrumental] агентом
    [prepositional] агенте
}
