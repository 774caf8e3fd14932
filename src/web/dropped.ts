// Files and folders that were dropped, pasted or picked. A folder is listed, and a file is read, only when Rust asks.

import { pickFiles } from "./browser";

/** The folder picker gives every file at once, so its folders are made here. */
type Folder = Map<string, Item>;
type Item = File | FileSystemEntry | Folder | FileSystemFileHandle | FolderHandle;

type Wanted = [path: string, limit: number];
type Read = Uint8Array | string | undefined;

/** The browser holds up the page for as long as it takes to open all the files that it is asked for at once. */
const GROUP = 50;

/** A dropped folder in Chromium, which lists no entry for a page that was opened from a disk, but does list a handle. */
class FolderHandle {
  constructor(readonly handle: FileSystemHandle | Promise<FileSystemHandle>) {}

  async items(): Promise<Folder> {
    const items: Folder = new Map();
    for await (const [name, child] of (await this.handle) as unknown as AsyncIterable<[string, FileSystemHandle]>) {
      items.set(name, child.kind === "file" ? (child as FileSystemFileHandle) : new FolderHandle(child));
    }
    return items;
  }
}

function droppedFolder(item: DataTransferItem, entry: FileSystemEntry): Item {
  const chromium = item as { getAsFileSystemHandle?: () => Promise<FileSystemHandle> };
  const handle = location.protocol === "file:" && chromium.getAsFileSystemHandle?.();
  return handle ? new FolderHandle(handle) : entry;
}

function isFolder(item: Item): boolean {
  return item instanceof Map || item instanceof FolderHandle || ("isDirectory" in item && item.isDirectory);
}

async function itemsOf(folder: Item | undefined): Promise<Folder> {
  if (folder instanceof Map) return folder;
  return folder instanceof FolderHandle ? folder.items() : entriesOf(folder as FileSystemDirectoryEntry);
}

export class Dropped {
  /** All that has been listed, by its path. The top of the drop has the empty one. */
  readonly #items: Map<string, Item>;

  constructor(top: Folder) {
    this.#items = new Map([["", top]]);
  }

  /** Must be called during the event, after which the browser empties `transfer`. */
  static from(transfer: DataTransfer): Dropped {
    const top: Folder = new Map();
    for (const item of transfer.items) {
      // A page that was opened from a disk cannot read an entry, so only a folder is taken as one.
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      if (entry?.isDirectory) top.set(entry.name, droppedFolder(item, entry));
      else if (file) top.set(file.name, file);
    }
    return new Dropped(top);
  }

  /** Opens the browser's picker. If that is cancelled, the drop is empty. */
  static async pick(folder: boolean): Promise<Dropped> {
    const top: Folder = new Map();
    for (const file of await pickFiles({ multiple: true, webkitdirectory: folder })) {
      file.webkitRelativePath.split("/").slice(0, -1).reduce(subfolder, top).set(file.name, file);
    }
    return new Dropped(top);
  }

  /** The names in each folder, or nothing if the browser refuses to list it. A folder's name ends in `/`. */
  list(folders: string[]): Promise<(string[] | undefined)[]> {
    return Promise.all(folders.map((folder) => this.#names(folder).catch(() => undefined)));
  }

  /** Each file's bytes, or why it could not be read, or nothing if it has more bytes than its limit. */
  async read(paths: string[], limits: Uint32Array): Promise<Read[]> {
    const wanted = paths.map((path, index): Wanted => [path, limits[index] ?? 0]);
    const groups: Promise<Read[]>[] = [];
    // One group is opened while the last is read.
    const work = async () => {
      while (wanted.length > 0) {
        const group = this.#read(wanted.splice(0, GROUP));
        groups.push(group);
        await group;
      }
    };
    await Promise.all([work(), work()]);
    return (await Promise.all(groups)).flat();
  }

  async #read(wanted: Wanted[]): Promise<Read[]> {
    const open = async ([path, limit]: Wanted) => {
      const file = await this.#open(path).catch((error: Error) => error.message);
      return file instanceof File && file.size > limit ? undefined : file;
    };
    const fitting = await Promise.all(wanted.map(open));
    const bytes = await readAll(fitting.filter((file) => file instanceof File));
    return fitting.map((file) => (file instanceof File ? bytes.shift() : file));
  }

  async #names(path: string): Promise<string[]> {
    const items = await itemsOf(this.#items.get(path));
    return [...items].map(([name, item]) => {
      this.#items.set(path ? `${path}/${name}` : name, item);
      return isFolder(item) ? `${name}/` : name;
    });
  }

  #open(path: string): Promise<File> {
    const item = this.#items.get(path);
    if (item && "getFile" in item && "kind" in item) return item.getFile();
    return new Promise((resolve, reject) =>
      item instanceof File ? resolve(item) : (item as FileSystemFileEntry).file(resolve, reject),
    );
  }
}

function subfolder(parent: Folder, name: string): Folder {
  if (!parent.has(name)) parent.set(name, new Map());
  return parent.get(name) as Folder;
}

/** One read of many files is several times as quick as a read of each, but it fails if any of them does. */
async function readAll(files: File[]): Promise<(Uint8Array | string)[]> {
  try {
    const bytes = new Uint8Array(await new Blob(files).arrayBuffer());
    let end = 0;
    return files.map(({ size }) => {
      end += size;
      return bytes.subarray(end - size, end);
    });
  } catch (error) {
    if (files.length === 1) return [(error as Error).message];
    return (await Promise.all(files.map((file) => readAll([file])))).flat();
  }
}

/** A reader yields at most a hundred entries a call. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<Folder> {
  const reader = folder.createReader();
  const entries: Folder = new Map();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    for (const entry of batch) entries.set(entry.name, entry);
  }
}
