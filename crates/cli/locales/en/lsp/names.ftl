names_cannot_rename = The agent cannot be renamed, because { $why }.
