names_cannot_rename = Der Agent lässt sich nicht umbenennen, denn { $why }.
