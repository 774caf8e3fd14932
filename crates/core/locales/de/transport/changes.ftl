changes_may_be_reduced = sie kam aus einem Link, einem Export oder einem älteren Entwurf und kann eine gekürzte Kopie sein
changes_prompt_left_out = sie wurde ohne ihren Prompt geteilt
changes_secret_masked = beim Teilen wurde darin ein Secret maskiert
changes_not_exact = sie ließ sich nicht genau so übernehmen, wie sie auf Ihrer Festplatte liegt
changes_place_taken = auf Ihrer Festplatte heißt eine andere Datei so, daher braucht sie einen anderen Namen
