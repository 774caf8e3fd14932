// Files and folders that were dropped, pasted or picked. They are listed first, and read only when Rust asks.
import { pickFiles } from "./browser";

/** Whether a folder is worth entering, by its path. */
type Enters = (path: string) => boolean;
type Progress = (listed: number) => void;
/** Looks for one file in a folder that was not entered, by its whole path. */
type FindInside = (path: string) => Promise<File | FileSystemFileEntry | undefined>;

export class Dropped {
  readonly #files = new Map<string, File | FileSystemFileEntry>();
  /** The folders that were not entered, each with its `/`. */
  readonly #closed = new Map<string, FindInside>();
  readonly #unlisted: string[] = [];

  /** Must be called during the event, after which the browser empties `transfer`. */
  static async from(transfer: DataTransfer, enters: Enters, progress: Progress): Promise<Dropped> {
    const dropped = new Dropped();
    // A page that was opened from a disk cannot read an entry, so only a folder is taken as one.
    const items = [...transfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    });
    for (const item of items) {
      if (item instanceof File) dropped.#files.set(item.name, item);
      else if (item) await dropped.#walk(item, item.name, enters, progress);
    }
    return dropped;
  }

  /** Opens the browser's picker. If that is cancelled, there are no paths. */
  static async pick(folder: boolean, enters: Enters): Promise<Dropped> {
    const dropped = new Dropped();
    const inClosed = new Map<string, File>();
    for (const file of await pickFiles({ multiple: true, webkitdirectory: folder })) {
      const path = file.webkitRelativePath || file.name;
      const closed = folders(path)
        .slice(1)
        .find((parent) => !enters(parent));
      if (closed) dropped.#closed.set(`${closed}/`, async (path) => inClosed.get(path));
      (closed ? inClosed : dropped.#files).set(path, file);
    }
    return dropped;
  }

  paths(): string[] {
    return [...this.#files.keys(), ...this.#closed.keys(), ...this.#unlisted];
  }

  /** Those of the paths that name a file, also inside a folder that was not entered. */
  async find(paths: string[]): Promise<string[]> {
    for (const path of paths.filter((path) => !this.#files.has(path))) {
      const closed = folders(path).find((folder) => this.#closed.has(`${folder}/`));
      const file = await this.#closed.get(`${closed}/`)?.(path);
      if (file) this.#files.set(path, file);
    }
    return paths.filter((path) => this.#files.has(path));
  }

  /** A file that cannot be opened has size 0, and fails when it is read. */
  sizes(paths: string[]): Promise<number[]> {
    return Promise.all(
      paths.map((path) =>
        this.#open(path).then(
          (file) => file.size,
          () => 0,
        ),
      ),
    );
  }

  /** Each file's bytes, or why it could not be read. */
  async read(paths: string[]): Promise<(Uint8Array | string)[]> {
    try {
      return await readTogether(await Promise.all(paths.map((path) => this.#open(path))));
    } catch (error) {
      if (paths.length === 1) return [(error as Error).message];
      return (await Promise.all(paths.map((path) => this.read([path])))).flat();
    }
  }

  /** The folders that the browser refused to list. */
  unlisted(): string[] {
    return this.#unlisted;
  }

  async #open(path: string): Promise<File> {
    const known = this.#files.get(path);
    if (known instanceof File) return known;
    if (!known) throw new Error("it is a folder");
    const file = await new Promise<File>((resolve, reject) => known.file(resolve, reject));
    this.#files.set(path, file);
    return file;
  }

  /** What was dropped is entered whatever its name. */
  async #walk(entry: FileSystemEntry, path: string, enters: Enters, progress: Progress): Promise<void> {
    if (entry.isFile) {
      this.#files.set(path, entry as FileSystemFileEntry);
    } else if (path.includes("/") && !enters(path)) {
      this.#closed.set(`${path}/`, (inside) =>
        fileIn(entry as FileSystemDirectoryEntry, inside.slice(path.length + 1)),
      );
    } else {
      const entries = await list(entry as FileSystemDirectoryEntry).catch(() => {
        this.#unlisted.push(`${path}/`);
        return [];
      });
      await Promise.all(entries.map((child) => this.#walk(child, `${path}/${child.name}`, enters, progress)));
      progress(this.#files.size);
    }
  }
}

/** One read of many files is several times as quick as a read of each. It fails if any of them does. */
async function readTogether(files: File[]): Promise<Uint8Array[]> {
  const bytes = new Uint8Array(await new Blob(files).arrayBuffer());
  let end = 0;
  return files.map(({ size }) => {
    end += size;
    return bytes.subarray(end - size, end);
  });
}

function fileIn(folder: FileSystemDirectoryEntry, path: string): Promise<FileSystemFileEntry | undefined> {
  return new Promise((resolve) =>
    folder.getFile(
      path,
      {},
      (file) => resolve(file as FileSystemFileEntry),
      () => resolve(undefined),
    ),
  );
}

/** A reader yields at most a hundred entries a call. */
async function list(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** The folders above a path, outermost first. */
function folders(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}
