//! Writes small transcripts in the shape that Claude Code gives them.

use serde_json::{Value, json};

pub(crate) const HAIKU: &str = "claude-haiku-5-5";

/// A conversation that starts with a prompt. Each line comes a second after the one before it.
#[derive(Clone)]
pub(crate) struct Talk {
    pub(crate) text: String,
    id: String,
    /// The keys that every line has.
    pub(crate) common: Value,
    pub(crate) model: &'static str,
    pub(crate) day: &'static str,
    pub(crate) second: u32,
}

impl Talk {
    pub(crate) fn new(id: &str, cwd: &str) -> Self {
        let common = json!({ "cwd": cwd, "version": "2.1.358", "entrypoint": "cli" });
        Self { text: String::new(), id: id.into(), common, model: HAIKU, day: "2026-03-01", second: 0 }
    }

    pub(crate) fn line(mut self, mut line: Value) -> Self {
        self.second += 1;
        line["timestamp"] = format!("{}T10:{:02}:{:02}.000Z", self.day, self.second / 60, self.second % 60).into();
        line.as_object_mut().unwrap().extend(self.common.as_object().unwrap().clone());
        self.text += &format!("{line}\n");
        self
    }

    pub(crate) fn prompt(self) -> Self {
        self.line(json!({ "type": "user", "message": { "role": "user", "content": "PRIVATE prompt" } }))
    }

    /// One reply of 1 + 20 + 300 + 4,000 tokens, with a line for its text and one for each `(id, tool, input)`.
    pub(crate) fn reply(self, uses: &[(&str, &str, Value)]) -> Self {
        let (id, model) = (format!("msg_{}_{}", self.id, self.second), self.model);
        let text = json!({ "type": "text", "text": "PRIVATE \"is_error\":true }" });
        let uses =
            uses.iter().map(|(id, name, input)| json!({ "type": "tool_use", "id": id, "name": name, "input": input }));
        let blocks: Vec<Value> = [text].into_iter().chain(uses).collect();
        blocks.iter().enumerate().fold(self, |talk, (index, block)| {
            let output = if index + 1 == blocks.len() { 20 } else { 1 };
            let usage = json!({
                "input_tokens": 1, "output_tokens": output,
                "cache_read_input_tokens": 300, "cache_creation_input_tokens": 4000,
            });
            let message = json!({ "id": id, "model": model, "content": [block], "usage": usage });
            talk.line(json!({ "type": "assistant", "message": message }))
        })
    }

    /// The result of a use, with `more` keys.
    pub(crate) fn result(self, id: &str, error: Option<&str>, mut more: Value) -> Self {
        let content = error.unwrap_or("PRIVATE result");
        let block =
            json!({ "type": "tool_result", "tool_use_id": id, "content": content, "is_error": error.is_some() });
        (more["type"], more["message"]) = ("user".into(), json!({ "role": "user", "content": [block] }));
        self.line(more)
    }

    /// A whole run that uses each of `tools` once.
    pub(crate) fn using(self, tools: &[&str]) -> Self {
        let step = |talk: Self, tool: &&str| {
            let id = format!("use_{}", talk.second);
            talk.reply(&[(&id, tool, json!({ "path": "PRIVATE" }))]).result(&id, None, json!({}))
        };
        tools.iter().fold(self.prompt(), step).reply(&[])
    }

    /// A call of the Agent tool, and its result.
    pub(crate) fn call(self, id: &str, input: Value, error: Option<&str>) -> Self {
        self.reply(&[(id, "Agent", input)]).result(id, error, json!({}))
    }

    /// The two files of a subagent in the session `s`, whose call has this talk's id.
    pub(crate) fn as_run_of(&self, agent: &str) -> [(String, String); 2] {
        let meta = json!({ "agentType": agent, "description": "PRIVATE task", "toolUseId": self.id });
        let stem = format!("s/subagents/agent-{}", self.id);
        [(format!("{stem}.jsonl"), self.text.clone()), (format!("{stem}.meta.json"), meta.to_string())]
    }
}
