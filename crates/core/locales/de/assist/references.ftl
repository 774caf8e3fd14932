assist_reaches = Erreicht `{ $name }`. { $about }
assist_not_checked = Nicht geprüft: Nichts in diesen Dateien hat diesen Namen.
assist_about_agent = Bereich: { $scope }. { $description }
assist_reaches_nobody = Erreicht niemanden: { CAPITAL($miss) }.
assist_fits = { $more ->
    [0] Passt auf { $named }.
   *[other] Passt auf { $named } und { $more } mehr.
}
