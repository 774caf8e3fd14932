session_form_see_call = Modell, Aufwand und Verschachtelung eines Aufrufs stehen unter { $link }.
session_form_result = `{ $value }`, Quelle: { $origin }
session_form_no_effort = keiner
session_form_tools = { $count ->
    [0] Tools: keine
   *[other] Tools: { $tools }
}
session_form_try_a_call = Aufruf testen
session_form_title = Sitzung
session_form_start = Mit einem Befehl beginnen
session_form_kind = Art der Sitzung
session_form_conversation = Die Hauptkonversation
session_form_flags = Flags
session_form_variables = Variablen
session_form_servers = MCP-Server
session_form_project = Das Projekt
session_form_platform = Betriebssystem
session_form_not_given = keine Angabe
session_form_model = Modell
session_form_effort = Aufwand
session_form_mode = Berechtigungsmodus
session_form_agent = Läuft als Agent
session_form_no_agent = keiner
session_form_folder = Arbeitsordner
session_form_terminal = Im Terminal
session_form_terminal_about = So arbeiten die meisten. Die Sitzung startet im Modus `{ $mode }`.
session_form_print = Mit `claude -p`
session_form_print_about = Wie in einem Skript oder der CI. Die Sitzung startet im Modus `{ $mode }`.
session_form_git = Es ist ein Git-Repository
session_form_git_about = Agenten werden vom Arbeitsordner bis zur Wurzel `project` gelesen.
session_form_trusted = Es gilt als vertrauenswürdig
session_form_trusted_about = Das brauchen die Hooks und Inline-MCP-Server eines Projekts.
session_form_complete = Das ist das ganze Setup
session_form_complete_about =
    Ein Skill, Server oder Agent, der hier fehlt, existiert dann nicht. Ohne Haken bleibt er ungeprüft.
