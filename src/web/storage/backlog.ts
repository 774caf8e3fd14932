// A page that closes cannot wait for IndexedDB. It leaves its last edits in a note, and the next page saves them.
import { fromBinary, toBinary } from "./binary";
import { type Backlog, Draft, unsaved } from "./draft";
import { noteKeys, readNote, removeNote, writeNote } from "./notes";

const NOTE = "backlog:";

/** Browsers give localStorage 5 MB, and some count two bytes a character. */
const MOST_IN_NOTE = 2_000_000;

type Written = Omit<Backlog, "changes"> & {
  changes: [path: string, binary: string | null][];
  /** A page that wrote format 1 left none. */
  origins?: [path: string, json: string | null][];
};

/** Saves what earlier pages left, and guards this page's own edits from now on. */
export async function guardDrafts(): Promise<void> {
  addEventListener("pagehide", () => unsaved.forEach(leave));
  addEventListener("beforeunload", (event) => {
    if ([...unsaved].some((draft) => draft.isRefused || !fitsInNote(draft))) event.preventDefault();
  });
  await Promise.allSettled(noteKeys(NOTE).map(resume));
}

function fitsInNote(draft: Draft): boolean {
  const { files, origins } = draft.backlog().changes;
  return [...files, ...origins].reduce((sum, [, value]) => sum + (value?.length ?? 0), 0) <= MOST_IN_NOTE;
}

function leave(draft: Draft): void {
  const { changes, ...rest } = draft.backlog();
  const written: Written = {
    ...rest,
    changes: changes.files.map(([path, bytes]) => [path, bytes ? toBinary(bytes) : null]),
    origins: changes.origins.map(([path, json]) => [path, json ?? null]),
  };
  writeNote(NOTE + draft.id, JSON.stringify(written));
}

async function resume(key: string): Promise<void> {
  const text = readNote(key);
  removeNote(key);
  const { changes, origins = [], ...rest }: Written = JSON.parse(text ?? "");
  await Draft.resume({
    ...rest,
    changes: {
      files: changes.map(([path, binary]) => [path, binary === null ? undefined : fromBinary(binary)]),
      origins: origins.map(([path, json]) => [path, json ?? undefined]),
    },
  });
}
