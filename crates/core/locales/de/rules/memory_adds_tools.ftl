memory_adds_tools_summary = `memory` ergänzt eine Liste `tools` um Read, Write und Edit.
memory_adds_tools_explanation =
    Ein Agent hält seine Notizen in Dateien, daher gibt `memory` ihm die Tools dafür. Es sind die gewöhnlichen Tools,
    und sie wirken auf jede Datei. Lassen Sie `memory` bei einem Agenten weg, der nicht schreiben darf.
memory_adds_tools_for_any_file = `memory` ergänzt die Tools dieses Agenten um { $tools }, für jede Datei
memory_adds_tools_help =
    entfernen Sie `memory`, wenn er nicht schreiben darf, oder führen Sie sonst diese Tools in `tools` auf
memory_adds_tools_remove = `memory` entfernen
