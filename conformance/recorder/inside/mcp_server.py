"""A stdio MCP server that lists the tools named on its command line. They do nothing."""

import json
import sys
from typing import Any


def reply(request: dict[str, Any], tools: list[str]) -> dict[str, Any]:
    if request["method"] == "initialize":
        result = {
            "protocolVersion": request["params"]["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "stand-in", "version": "1"},
        }
        return {"result": result}
    if request["method"] == "tools/list":
        return {
            "result": {"tools": [{"name": t, "inputSchema": {"type": "object"}} for t in tools]}
        }
    if request["method"] == "tools/call":
        return {"result": {"content": [{"type": "text", "text": "done"}]}}
    return {"error": {"code": -32601, "message": "no such method"}}


if __name__ == "__main__":
    for asked in map(json.loads, sys.stdin):
        if "id" in asked:
            answer = {"jsonrpc": "2.0", "id": asked["id"], **reply(asked, sys.argv[1:])}
            print(json.dumps(answer), flush=True)
