// Drafts in IndexedDB. Users have this stored, so it only ever grows: docs/formats.md gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Format 1 has no origins and no `release`, and Rust converts the origins of format 2. Both become 3 when next saved. */
export const FORMAT = 3;

/** All of a draft but its files and their origins. */
export interface Head {
  id: string;
  format: number;
  /** Changes with every write, so that a tab can tell whether another has written since. */
  revision: string;
  /** The name that the user gave, or empty. */
  name: string;
  /** Stands for the name while that is empty. */
  summary: string;
  /** The name of the file that it was imported from. */
  importedFrom?: string | undefined;
  /** The workspace's JSON, without its files. */
  session: string;
  /** The release of Claude Code that was picked. Without it the draft follows the latest, whatever `session` says. */
  release?: string | undefined;
  fileCount: number;
  savedAt: number;
}

/** A draft's files by their paths, and the JSON texts that say where they came from. */
export interface Contents {
  files: Map<string, Uint8Array>;
  origins: Map<string, string>;
}

/** A path and its new value. Without a value, the entry is gone. */
export type Change<Value> = [path: string, value: Value | undefined];

export interface Changes {
  files: Change<Uint8Array>[];
  origins: Change<string>[];
}

type Key = [id: string, path: string];

interface Schema extends DBSchema {
  drafts: { key: string; value: Head };
  files: { key: Key; value: Uint8Array };
  origins: { key: Key; value: string };
}

let connection: IDBPDatabase<Schema> | undefined;

async function transaction<Mode extends IDBTransactionMode>(mode: Mode) {
  connection ??= await connect();
  const all = connection.transaction(["drafts", "files", "origins"], mode);
  // A failure reaches the caller through the first promise that it awaits.
  all.done.catch(() => {});
  return {
    all,
    drafts: all.objectStore("drafts"),
    files: all.objectStore("files"),
    origins: all.objectStore("origins"),
  };
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("whichagent", 2, {
    upgrade(database, storedVersion) {
      if (storedVersion < 1) {
        database.createObjectStore("drafts", { keyPath: "id" });
        database.createObjectStore("files");
      }
      if (storedVersion < 2) database.createObjectStore("origins");
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
}

/** An array sorts after every string. */
const entriesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function readHeads(): Promise<Head[]> {
  return (await transaction("readonly")).drafts.getAll();
}

export async function readDraft(id: string): Promise<[Head, Contents] | undefined> {
  const { drafts, files, origins } = await transaction("readonly");
  const range = entriesOf(id);
  const [head, fileKeys, fileValues, originKeys, originValues] = await Promise.all([
    drafts.get(id),
    files.getAllKeys(range),
    files.getAll(range),
    origins.getAllKeys(range),
    origins.getAll(range),
  ]);
  return head && [head, { files: byPath(fileKeys, fileValues), origins: byPath(originKeys, originValues) }];
}

function byPath<Value>(keys: Key[], values: Value[]): Map<string, Value> {
  return new Map(keys.map(([, path], index) => [path, values[index] as Value]));
}

/** Each write holds up the page while its value is copied, so it gets a turn between so many. */
const WRITES_AT_ONCE = 200;

/** Writes what `decide` makes of the stored head: all of it or nothing, and with no other write in between. */
export async function writeDraft(id: string, decide: (stored: Head | undefined) => [Head, Changes]): Promise<void> {
  const { all, drafts, files, origins } = await transaction("readwrite");
  const [head, changes] = decide(await drafts.get(id));
  const writes = [
    () => drafts.put(head),
    ...changes.files.map(
      ([path, bytes]) =>
        () =>
          bytes ? files.put(bytes, [head.id, path]) : files.delete([head.id, path]),
    ),
    ...changes.origins.map(
      ([path, json]) =>
        () =>
          json ? origins.put(json, [head.id, path]) : origins.delete([head.id, path]),
    ),
  ];
  try {
    while (writes.length > 0) await Promise.all(writes.splice(0, WRITES_AT_ONCE).map(async (write) => write()));
  } catch (error) {
    // A request that fails has ended the transaction already. One that throws at once has not.
    await Promise.allSettled([Promise.resolve().then(() => all.abort())]);
    throw error;
  }
  await all.done;
}

export async function deleteDraft(id: string): Promise<void> {
  const { all, drafts, files, origins } = await transaction("readwrite");
  await Promise.all([drafts.delete(id), files.delete(entriesOf(id)), origins.delete(entriesOf(id)), all.done]);
}
