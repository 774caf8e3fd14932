// Drafts in IndexedDB. Users have this stored, so it only ever grows: docs/sharing.md gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export const FORMAT = 1;

/** All of a draft but its files. */
export interface Head {
  id: string;
  format: number;
  /** Changes with every write, so that a tab can tell whether another has written since. */
  revision: string;
  /** The name that the user gave, or empty. */
  name: string;
  /** Stands for the name while that is empty. */
  summary: string;
  /** The workspace's JSON, without its files. */
  session: string;
  fileCount: number;
  savedAt: number;
}

export type Files = Map<string, Uint8Array>;

/** A path and its new bytes. Without bytes, the file is gone. */
export type Change = [path: string, bytes: Uint8Array | undefined];

interface Schema extends DBSchema {
  drafts: { key: string; value: Head };
  files: { key: [id: string, path: string]; value: Uint8Array };
}

let connection: IDBPDatabase<Schema> | undefined;

async function transaction<Mode extends IDBTransactionMode>(mode: Mode) {
  connection ??= await connect();
  const all = connection.transaction(["drafts", "files"], mode);
  // A failure reaches the caller through the first promise that it awaits.
  all.done.catch(() => {});
  return { all, drafts: all.objectStore("drafts"), files: all.objectStore("files") };
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("whichagent", 1, {
    upgrade(database) {
      database.createObjectStore("drafts", { keyPath: "id" });
      database.createObjectStore("files");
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
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function readHeads(): Promise<Head[]> {
  return (await transaction("readonly")).drafts.getAll();
}

export async function readDraft(id: string): Promise<[Head, Files] | undefined> {
  const { drafts, files } = await transaction("readonly");
  const [head, keys, contents] = await Promise.all([
    drafts.get(id),
    files.getAllKeys(filesOf(id)),
    files.getAll(filesOf(id)),
  ]);
  return head && [head, new Map(keys.map(([, path], index) => [path, contents[index] as Uint8Array]))];
}

/** Writes what `decide` makes of the stored head: all of it or nothing, and with no other write in between. */
export async function writeDraft(id: string, decide: (stored: Head | undefined) => [Head, Change[]]): Promise<void> {
  const { all, drafts, files } = await transaction("readwrite");
  const [head, changes] = decide(await drafts.get(id));
  const write = async ([path, bytes]: Change) =>
    bytes ? files.put(bytes, [head.id, path]) : files.delete([head.id, path]);
  await Promise.all([drafts.put(head), ...changes.map(write), all.done]);
}

export async function deleteDraft(id: string): Promise<void> {
  const { all, drafts, files } = await transaction("readwrite");
  await Promise.all([drafts.delete(id), files.delete(filesOf(id)), all.done]);
}
