// Files and folders that were dropped, pasted or picked. They are listed first, and read only when Rust asks.
import { pickFiles } from "./browser";

/** Whether a folder is worth entering, by its path. */
type Enters = (path: string) => boolean;
type Progress = (listed: number) => void;

export class Dropped {
  /** A folder that was not entered ends in `/`, and has no file. */
  readonly #files = new Map<string, File | FileSystemFileEntry | Error | undefined>();

  /** Must be called during the event, after which the browser empties `transfer`. */
  static async from(transfer: DataTransfer, enters: Enters, progress: Progress): Promise<Dropped> {
    const dropped = new Dropped();
    const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    for (const item of items) {
      if (item instanceof File) dropped.#files.set(item.name, item);
      else if (item) await dropped.#walk(item, item.name, enters, progress);
    }
    return dropped;
  }

  /** Opens the browser's picker. If that is cancelled, there are no paths. */
  static async pick(folder: boolean, enters: Enters): Promise<Dropped> {
    const dropped = new Dropped();
    for (const file of await pickFiles({ multiple: true, webkitdirectory: folder })) {
      const path = file.webkitRelativePath || file.name;
      const closed = folders(path)
        .slice(1)
        .find((parent) => !enters(parent));
      if (closed) dropped.#files.set(`${closed}/`, undefined);
      else dropped.#files.set(path, file);
    }
    return dropped;
  }

  paths(): string[] {
    return [...this.#files.keys()];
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
    return this.paths().filter((path) => this.#files.get(path) instanceof Error);
  }

  async #open(path: string): Promise<File> {
    const known = this.#files.get(path);
    if (known instanceof File) return known;
    if (!known || known instanceof Error) throw new Error("it is a folder");
    const file = await new Promise<File>((resolve, reject) => known.file(resolve, reject));
    this.#files.set(path, file);
    return file;
  }

  /** What was dropped is entered whatever its name. */
  async #walk(entry: FileSystemEntry, path: string, enters: Enters, progress: Progress): Promise<void> {
    if (entry.isFile) {
      this.#files.set(path, entry as FileSystemFileEntry);
    } else if (path.includes("/") && !enters(path)) {
      this.#files.set(`${path}/`, undefined);
    } else {
      const entries = await list(entry as FileSystemDirectoryEntry).catch(() => {
        this.#files.set(`${path}/`, new Error());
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
