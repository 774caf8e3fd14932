storage_not_saved = Nicht gespeichert: { CAPITAL($cause) }.
storage_advice = Sie können weiterarbeiten, aber Änderungen bestehen nur so lange wie dieser Tab.
