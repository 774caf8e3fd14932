"""Reads /out/job.json, runs the session, and writes /out/raw.json."""

import json

from recorder.inside import api, session
from recorder.inside.model import Model

job = json.loads((session.OUT / "job.json").read_text())
model = Model(job["calls"], interactive=job["interactive"], lifelike=job["lifelike"])
raw = session.run(job, model, api.serve(model))
raw |= {"requests": model.requests, "calls": model.calls or [], "tags": model.tags}
(session.OUT / "raw.json").write_text(json.dumps(raw))
