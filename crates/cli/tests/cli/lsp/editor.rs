//! An editor that speaks the protocol to the binary.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

use crate::Disk;

/// Only a server that never answers takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/');

pub(super) struct Editor<'a> {
    disk: &'a Disk,
    server: Child,
    input: ChildStdin,
    output: Receiver<Value>,
    /// The open files' texts, by their paths on the test's disk.
    pub(super) buffers: BTreeMap<String, String>,
    pub(super) diagnostics: BTreeMap<String, Vec<Value>>,
    /// All that the server has sent.
    pub(super) log: Vec<Value>,
    sent: i32,
}

impl<'a> Editor<'a> {
    pub(super) fn spawn(disk: &'a Disk) -> Self {
        let mut server =
            disk.command(&["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut stdout) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || std::iter::from_fn(|| read(&mut stdout)).try_for_each(|it| sender.send(it)));
        let (buffers, diagnostics, log, sent) = Default::default();
        Self { disk, server, input, output, buffers, diagnostics, log, sent }
    }

    /// One with no capability at all, in `project/`.
    pub(super) fn plain(disk: &'a Disk) -> Self {
        Self::start(disk, &["project"], json!({}))
    }

    pub(super) fn start(disk: &'a Disk, folders: &[&str], capabilities: Value) -> Self {
        let mut editor = Self::spawn(disk);
        let folders: Vec<Value> = folders.iter().map(|folder| editor.folder(folder)).collect();
        editor.ask("initialize", json!({ "capabilities": capabilities, "workspaceFolders": folders }));
        editor.tell("initialized", json!({}));
        editor
    }

    pub(super) fn folder(&self, path: &str) -> Value {
        json!({ "uri": self.uri(path), "name": path })
    }

    fn uri(&self, path: &str) -> String {
        format!("file://{}", utf8_percent_encode(self.disk.root.join(path).to_str().unwrap(), ENCODED))
    }

    pub(super) fn path(&self, uri: &Value) -> String {
        let path = percent_decode_str(uri.as_str().unwrap()).decode_utf8().unwrap();
        path.strip_prefix(&self.disk.real("file://{root}/")).unwrap().into()
    }

    pub(super) fn send_bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.input.write_all(bytes.as_ref()).unwrap();
    }

    pub(super) fn send(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    pub(super) fn tell(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    #[track_caller]
    pub(super) fn receive(&mut self) -> Value {
        let message = self.output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("only {:#?}", self.diagnostics));
        if message["method"] == "textDocument/publishDiagnostics" {
            let found = message["params"]["diagnostics"].as_array().unwrap().clone();
            self.diagnostics.insert(self.path(&message["params"]["uri"]), found);
        }
        self.log.push(message.clone());
        message
    }

    pub(super) fn next_response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message.get("method").is_none()).unwrap()
    }

    pub(super) fn request(&mut self, method: &str, params: Value) -> Value {
        self.sent += 1;
        self.send(&json!({ "jsonrpc": "2.0", "id": self.sent, "method": method, "params": params }).to_string());
        let response = self.next_response();
        assert_eq!(response["id"], self.sent, "{response}");
        response
    }

    #[track_caller]
    pub(super) fn ask(&mut self, method: &str, params: Value) -> Value {
        let response = self.request(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }

    /// The parameters for the start of the first `word` of an open file, with `more` of them.
    pub(super) fn at(&self, path: &str, word: &str, mut more: Value) -> Value {
        let before = self.buffers[path].split_once(word).unwrap().0;
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({ "line": before.matches('\n').count(), "character": column });
        more["textDocument"] = json!({ "uri": self.uri(path) });
        more["range"] = json!({ "start": position, "end": position });
        more["position"] = position;
        more
    }

    pub(super) fn whole(&self, path: &str) -> Value {
        let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 999, "character": 0 } });
        json!({ "textDocument": { "uri": self.uri(path) }, "range": range })
    }

    /// Opens a file of the disk, without its byte-order mark.
    pub(super) fn open(&mut self, path: &str) {
        self.type_in(path, self.disk.read(path).trim_start_matches('\u{feff}'));
    }

    pub(super) fn type_in(&mut self, path: &str, text: &str) {
        self.sent += 1;
        let document = json!({ "uri": self.uri(path), "version": self.sent, "languageId": "markdown", "text": text });
        let method = if self.buffers.insert(path.into(), text.into()).is_some() { "didChange" } else { "didOpen" };
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        self.tell(&format!("textDocument/{method}"), params);
    }

    pub(super) fn close(&mut self, path: &str) {
        self.buffers.remove(path);
        self.tell("textDocument/didClose", self.whole(path));
    }

    /// Waits until a file's errors and warnings are those of `rules`, and returns them.
    #[track_caller]
    pub(super) fn expect(&mut self, path: &str, rules: &[&str]) -> Vec<Value> {
        loop {
            let grave = |found: &Vec<Value>| Vec::from_iter(found.iter().filter(|it| it["severity"] != 4).cloned());
            match self.diagnostics.get(path).map(grave) {
                Some(found) if found.iter().map(|it| &it["code"]).eq(rules) => return found,
                _ => drop(self.receive()),
            }
        }
    }

    /// Makes a workspace edit in the buffers, and opens each file that it needs.
    pub(super) fn apply(&mut self, edit: &Value) {
        let plain = edit["changes"].as_object().into_iter().flatten().map(|(uri, edits)| (json!(uri), edits));
        let versioned = edit["documentChanges"].as_array().into_iter().flatten();
        for (uri, edits) in plain.chain(versioned.map(|it| (it["textDocument"]["uri"].clone(), &it["edits"]))) {
            let path = self.path(&uri);
            if !self.buffers.contains_key(&path) {
                self.open(&path);
            }
            let mut text = self.buffers[&path].clone();
            let span = |edit: &Value| ["start", "end"].map(|end| offset(&text, &edit["range"][end]));
            let mut edits: Vec<_> = edits.as_array().unwrap().iter().map(|it| (span(it), &it["newText"])).collect();
            edits.sort_by_key(|(span, _)| *span);
            for ([start, end], new) in edits.into_iter().rev() {
                text.replace_range(start..end, new.as_str().unwrap());
            }
            self.type_in(&path, &text);
        }
    }

    /// Each location as `path:line`, with lines from 0.
    pub(super) fn lines(&self, locations: &Value) -> Vec<String> {
        let line = |it: &Value| format!("{}:{}", self.path(&it["uri"]), it["range"]["start"]["line"]);
        locations.as_array().unwrap().iter().map(line).collect()
    }

    pub(super) fn exit(mut self) -> i32 {
        self.tell("exit", Value::Null);
        self.server.wait().unwrap().code().unwrap()
    }
}

fn read(output: &mut impl BufRead) -> Option<Value> {
    let header = output.lines().take(2).collect::<Result<String, _>>().ok()?;
    let length = header.strip_prefix("Content-Length: ")?.parse().ok()?;
    serde_json::from_reader(output.take(length)).ok()
}

/// The byte at a position that counts in UTF-16.
fn offset(text: &str, position: &Value) -> usize {
    let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    start + String::from_utf16(&text[start..].encode_utf16().take(column).collect::<Vec<_>>()).unwrap().len()
}
