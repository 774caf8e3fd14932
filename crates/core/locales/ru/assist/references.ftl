assist_reaches = Ведёт к `{ $name }`. { $about }
assist_not_checked = Не проверено: в этих файлах нет ничего с таким именем.
assist_about_agent = Область: { $scope }. { $description }
assist_reaches_nobody = Ни к кому не ведёт: { $miss }.
assist_fits = { $more ->
    [0] Совпадения: { $named }.
   *[other] Совпадения: { $named } и ещё { $more }.
}
