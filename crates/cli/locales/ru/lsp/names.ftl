names_cannot_rename = Агента нельзя переименовать, так как { $why }.
