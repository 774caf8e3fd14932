scope_managed = Verwaltet
scope_project = Projekt
scope_user = Benutzer
scope_added = Zusatzordner
scope_plugin = Plugin
scope_built_in = Integriert
