vague_description_summary = Eine Beschreibung ist zu kurz, um zu sagen, wann zu delegieren ist.
vague_description_explanation =
    Claude wählt einen Agenten allein nach seiner Beschreibung und nimmt selten einen, bei dem nur „hilft beim
    Programmieren“ steht. Sagen Sie, was der Agent tut und wann er zu verwenden ist. whichagent achtet auf die Länge,
    was in jeder Sprache funktioniert. Auf Deutsch, Russisch und Chinesisch kennt es außerdem die Wörter, die auf jeden
    Agenten passen.
vague_description_says_little = diese Beschreibung gibt Claude wenig Anhalt, den Agenten zu wählen
vague_description_say_more = sagen Sie, was er tut und wann er zu verwenden ist
