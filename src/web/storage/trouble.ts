/** The two stores fill up apart, so a success of one does not clear the other's failure. */
type Store = "drafts" | "notes";

const causes: Partial<Record<Store, string>> = {};

const CAUSE_OF_ERROR: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  VersionError: "a newer whichagent has taken over the browser's storage",
};

/** Why the browser kept nothing the last time that it was asked to, if so. */
export const storageTrouble = (): string | undefined => causes.drafts ?? causes.notes;

export function reportFailure(store: Store, error: unknown): void {
  const known = error instanceof DOMException ? CAUSE_OF_ERROR[error.name] : undefined;
  report(store, known ?? "the browser denies this page its storage");
}

export function reportSuccess(store: Store): void {
  report(store, undefined);
}

function report(store: Store, cause: string | undefined): void {
  if (cause === causes[store]) return;
  causes[store] = cause;
  // Later, because the app may be in the middle of a render.
  queueMicrotask(() => dispatchEvent(new Event("storagetrouble")));
}
