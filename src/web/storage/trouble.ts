/** The two stores fill up apart, so a success of one does not clear the other's failure. */
type Store = "drafts" | "notes";

/** src/bridge.rs words these. */
type Cause = "full" | "superseded" | "denied";

const causes: Partial<Record<Store, Cause>> = {};

const CAUSE_OF_ERROR: Record<string, Cause> = {
  QuotaExceededError: "full",
  VersionError: "superseded",
};

/** Why the browser kept nothing the last time that it was asked to, if so. */
export const storageTrouble = (): Cause | undefined => causes.drafts ?? causes.notes;

export function reportFailure(store: Store, error: unknown): void {
  const known = error instanceof DOMException ? CAUSE_OF_ERROR[error.name] : undefined;
  report(store, known ?? "denied");
}

export function reportSuccess(store: Store): void {
  report(store, undefined);
}

function report(store: Store, cause: Cause | undefined): void {
  if (cause === causes[store]) return;
  causes[store] = cause;
  // Later, because the app may be in the middle of a render.
  queueMicrotask(() => dispatchEvent(new Event("storagetrouble")));
}
