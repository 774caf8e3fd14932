unsure_not_modelled = Das ist nicht modelliert, daher kann diese Antwort falsch sein.
