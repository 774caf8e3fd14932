// One workspace as this tab has it, and keeping the database in step with it.
import { filled, words } from "../words";
import {
  type Change,
  type Changes,
  type Contents,
  deleteDraft,
  FORMAT,
  type Head,
  readDraft,
  readHeads,
  writeDraft,
} from "./database";
import { readNote, removeNote, writeNote } from "./notes";
import { announce, newsOf } from "./other-tabs";
import { reportFailure, reportSuccess } from "./trouble";

/** What the database lacks of a draft. */
export interface Backlog {
  head: Head;
  /** The stored revisions that these changes may be laid over. */
  revisions: string[];
  changes: Changes;
  /** How each revision starts that the closed page wrote. A page that wrote format 1 left none. */
  writer?: string;
}

/** Drafts that are ahead of the database: for a moment, or for as long as the browser refuses to write. */
export const unsaved = new Set<Draft>();

const token = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Draft {
  id = token();
  name = "";
  summary = "";
  importedFrom: string | undefined;
  session = "{}";
  release: string | undefined;
  contents = copy();
  /** The browser would not take the last write. */
  isRefused = false;
  #format = FORMAT;
  #savedAt = 0;
  /** The contents as the database has them. */
  #kept = copy();
  /** The revision that was read or last written, and any that is being written. */
  #revisions: string[] = [];
  #queue: Promise<void> = Promise.resolve();
  #saves = 0;
  readonly #writer = `${token()}:`;

  /** The last changed first. */
  static async list(): Promise<Head[]> {
    const stored = (await readHeads().catch(failed)) ?? [];
    const heads = new Map([...stored, ...[...unsaved].map((draft) => draft.#head())].map((head) => [head.id, head]));
    return [...heads.values()].sort((first, second) => second.savedAt - first.savedAt);
  }

  static async open(id: string): Promise<Draft | undefined> {
    const ahead = [...unsaved].find((draft) => draft.id === id);
    if (ahead?.isRefused) await ahead.save();
    if (ahead) return ahead;
    const stored = await readDraft(id).catch(failed);
    if (!stored) return undefined;
    const [head, contents] = stored;
    const draft = new Draft();
    draft.#take(head);
    [draft.contents, draft.#kept, draft.#revisions] = [contents, copy(contents), [head.revision]];
    return draft;
  }

  /** Saves what a closed page could not finish saving. */
  static async resume({ head, revisions, changes, writer }: Backlog): Promise<void> {
    const draft = (await Draft.open(head.id)) ?? new Draft();
    // The page may have got another write through after it left its note. That is no other tab's edit.
    const isOwnWrite = writer !== undefined && draft.#revisions.some((revision) => revision.startsWith(writer));
    if (isOwnWrite && draft.#savedAt > head.savedAt) return;
    draft.#take(head);
    if (!isOwnWrite) draft.#revisions = revisions;
    for (const [path, bytes] of changes.files) draft.setFile(path, bytes);
    for (const [path, json] of changes.origins) draft.setOrigin(path, json);
    await draft.save();
  }

  get isNewerFormat(): boolean {
    return this.#format > FORMAT;
  }

  get isDeletedElsewhere(): boolean {
    return newsOf(this.id) === null;
  }

  /** Another tab has written since, and this one has nothing to save that taking its edits would lose. */
  get isBehind(): boolean {
    const revision = newsOf(this.id);
    return typeof revision === "string" && !this.#revisions.includes(revision) && !unsaved.has(this);
  }

  /** What is on view, such as the open file. It is kept apart, so that looking around is never an edit. */
  get view(): string[] {
    return readNote(`view:${this.id}`)?.split("\0") ?? [];
  }

  set view(parts: string[]) {
    writeNote(`view:${this.id}`, parts.join("\0"));
  }

  paths(): string[] {
    return [...this.contents.files.keys()];
  }

  file(path: string): Uint8Array | undefined {
    return this.contents.files.get(path);
  }

  /** Copies `bytes`, which may be a view of the wasm's memory. Without them, removes the file. */
  setFile(path: string, bytes?: Uint8Array): void {
    if (bytes) this.contents.files.set(path, bytes.slice());
    else this.contents.files.delete(path);
  }

  originKeys(): string[] {
    return [...this.contents.origins.keys()];
  }

  origin(key: string): string | undefined {
    return this.contents.origins.get(key);
  }

  /** Without `json`, removes the origin. */
  setOrigin(key: string, json?: string): void {
    if (json) this.contents.origins.set(key, json);
    else this.contents.origins.delete(key);
  }

  /** Writes the files and origins that changed. If another tab has written since, this becomes a copy with an id of its own. */
  save(): Promise<void> {
    const turn = ++this.#saves;
    this.#savedAt = Date.now();
    if (this.isDeletedElsewhere) this.#kept = copy();
    unsaved.add(this);
    askToKeepStorage();
    return this.#enqueue(async () => {
      if (turn !== this.#saves) return;
      await this.#write().catch((error) => {
        this.isRefused = true;
        throw error;
      });
      this.isRefused = false;
      reportSuccess("drafts");
      if (turn === this.#saves) unsaved.delete(this);
    });
  }

  /** Takes it out of the database, which may make room for others. Saving it again brings it back. */
  async remove(): Promise<void> {
    this.#saves++;
    unsaved.delete(this);
    removeNote(`view:${this.id}`);
    this.#kept = copy();
    await this.#enqueue(() => deleteDraft(this.id).then(() => announce(this.id, null)));
    await Promise.all([...unsaved].filter((draft) => draft.isRefused).map((draft) => draft.save()));
  }

  backlog(): Backlog {
    const changes = difference(this.#kept, this.contents);
    return { head: this.#head(), revisions: this.#revisions, changes, writer: this.#writer };
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(job).catch(failed);
    return this.#queue;
  }

  async #write(): Promise<void> {
    const revision = this.#writer + token();
    let written = this.#kept;
    await writeDraft(this.id, (stored) => {
      const continues = stored !== undefined && this.#revisions.includes(stored.revision);
      if (stored && !continues)
        [this.id, this.name] = [token(), filled(words.copy, { name: this.name || this.summary })];
      if (!continues) this.#kept = copy();
      this.#revisions = continues ? [stored.revision, revision] : [revision];
      written = copy(this.contents);
      return [{ ...this.#head(), revision }, difference(this.#kept, written)];
    });
    [this.#kept, this.#revisions] = [written, [revision]];
    announce(this.id, revision);
  }

  #head(): Head {
    const { id, name, summary, importedFrom, session, release } = this;
    const [format, savedAt, fileCount] = [Math.max(this.#format, FORMAT), this.#savedAt, this.contents.files.size];
    return { id, format, revision: "", name, summary, importedFrom, session, release, fileCount, savedAt };
  }

  #take({ id, name, summary, importedFrom, session, release, format, savedAt }: Head): void {
    Object.assign(this, { id, name, summary, importedFrom, session, release });
    [this.#format, this.#savedAt] = [format, savedAt];
  }
}

let hasAsked = false;

/** Otherwise a browser may clear the drafts when it is short of room, or after some days without a visit. */
function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function failed(error: unknown): undefined {
  reportFailure("drafts", error);
  return undefined;
}

/** Of nothing, it is empty. */
function copy(contents?: Contents): Contents {
  return { files: new Map(contents?.files), origins: new Map(contents?.origins) };
}

function difference(before: Contents, after: Contents): Changes {
  return { files: changed(before.files, after.files), origins: changed(before.origins, after.origins) };
}

/** Bytes are never changed in place, so comparing their identity is enough. */
function changed<Value>(before: Map<string, Value>, after: Map<string, Value>): Change<Value>[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path)).map((path) => [path, after.get(path)]);
}
