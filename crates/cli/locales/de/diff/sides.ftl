sides_unknown_base =
    `{ $base }` ist keine Revision, kein Ordner, Export oder Link; holen Sie in einem flachen Klon zuerst die Revision
sides_unknown_base_without_git = `{ $base }` ist kein Ordner, Export oder Link, und dies ist kein Git-Repository
sides_outside_root = `{ $path }` liegt außerhalb von `{ $root }`
sides_missing = auf keiner Seite gibt es eine Datei oder einen Ordner `{ $path }`
