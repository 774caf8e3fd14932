"""Serves the model over HTTP, on the sandbox's own loopback, in the shape of the Messages API."""

import json
import threading
import uuid
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from recorder.cases import Json
from recorder.inside.model import Model


def serve(model: Model) -> str:
    """Starts serving in the background, and returns the base URL."""

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

        def do_GET(self) -> None:
            self.reply("application/json", "{}")

        def do_HEAD(self) -> None:
            self.do_GET()

        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            if "count_tokens" in self.path or "messages" not in body:
                self.reply("application/json", '{"input_tokens": 1}')
                return
            answer = message(body, model.answer(body, self.headers["x-claude-code-agent-id"]))
            if body.get("stream"):
                events = (f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in stream(answer))
                self.reply("text/event-stream", "".join(events))
            else:
                self.reply("application/json", json.dumps(answer))

        def reply(self, kind: str, text: str) -> None:
            data = text.encode()
            self.send_response(200)
            self.send_header("content-type", kind)
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def message(request: Json, reply: Json) -> Json:
    return {
        "id": f"msg_{uuid.uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "usage": reply["usage"],
        "content": reply["content"],
        "stop_reason": "tool_use" if reply["content"][-1]["type"] == "tool_use" else "end_turn",
    }


def stream(answer: Json) -> Iterator[Json]:
    """As in the real API, only the last event tells how many tokens were written."""
    start: Json = {
        "content": [],
        "stop_reason": None,
        "usage": {**answer["usage"], "output_tokens": 1},
    }
    yield {"type": "message_start", "message": {**answer, **start}}
    for index, block in enumerate(answer["content"]):
        if block["type"] == "text":
            empty, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty = {**block, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    stop = {"stop_reason": answer["stop_reason"]}
    written = {"output_tokens": answer["usage"]["output_tokens"]}
    yield {"type": "message_delta", "delta": stop, "usage": written}
    yield {"type": "message_stop"}
