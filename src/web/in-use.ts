/** Resolves at the first sign of a person. What the first load leaves out is fetched then. */
export const inUse = new Promise((resolve) => {
  for (const type of ["pointerover", "focusin", "dragenter"])
    addEventListener(type, resolve, { once: true, capture: true });
});
