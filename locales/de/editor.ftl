editor_label = Text von { $name }
