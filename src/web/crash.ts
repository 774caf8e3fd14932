/** Takes the place of the app when the wasm fails to load, or panics. */
export function showCrash(cause: string): void {
  document.getElementById("app")?.remove();
  const status = document.getElementById("splash-status");
  if (status) status.textContent = `The playground stopped: ${cause}. Reload the page to try again.`;
}
