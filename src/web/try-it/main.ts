// try-it.js, which other people's docs load: it puts "Try it" under each example, and an embed in its place on a click.
import { languageOf } from "../language-choice";
import { type Example, findExamples, fragmentOf } from "./examples";

type Words = Record<"tryIt" | "showText" | "frameTitle" | "badSession", string>;

/** By language. scripts/finish.js fills this in, as another site's page could not fetch it without a CORS header. */
declare const WORDS: Record<string, Words> & { en: Words };

/** In the example's own language, or else in that of the page around it. */
function wordsOf({ options, blocks }: Example): Words {
  return (
    WORDS[languageOf(options.get("lang") ?? blocks[0]?.closest("[lang]")?.getAttribute("lang")) ?? "en"] ?? WORDS.en
  );
}

/** The playground lies beside this script. */
const site = new URL(".", (document.currentScript as HTMLScriptElement).src);

/** With `allow-same-origin` the embed loads from a host that sends no CORS header. */
const SANDBOX = "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox";
const BUTTON_STYLE =
  "margin:0 0 1em;padding:.25em .9em;border:1px solid;border-radius:6px;background:none;color:inherit;font:inherit;cursor:pointer";

/** Sites switch themes in many ways, so this goes by the colour of the page's text. */
function themeAround(element: Element): "light" | "dark" {
  const pixel = document.createElement("canvas").getContext("2d");
  if (!pixel) return "light";
  pixel.fillStyle = getComputedStyle(element).color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 128 ? "dark" : "light";
}

async function embed(example: Example, button: HTMLElement): Promise<HTMLIFrameElement> {
  const { options } = example;
  const query = new URLSearchParams({ embed: "1", theme: options.get("theme") ?? themeAround(button) });
  for (const [key, value] of options) if (["show", "readonly", "lang"].includes(key)) query.set(key, value);
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", SANDBOX);
  frame.style.cssText = "display:block;width:100%;height:420px;margin-bottom:.5em;border:0";
  const src = `${site}?${query}${await fragmentOf(example)}`;
  Object.assign(frame, { src, title: wordsOf(example).frameTitle, allow: "clipboard-write *" });
  addEventListener("message", ({ data, source }) => {
    if (source === frame.contentWindow && data?.type === "whichagent:height") frame.style.height = `${data.height}px`;
  });
  if (!options.has("theme")) followTheme(frame, button);
  return frame;
}

function followTheme(frame: HTMLIFrameElement, neighbour: Element): void {
  const tell = () =>
    frame.contentWindow?.postMessage({ type: "whichagent:theme", theme: themeAround(neighbour) }, site.origin);
  const observer = new MutationObserver(tell);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tell);
  // A page may fade from one theme to the other.
  document.body.addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && tell());
}

function offer(example: Example): void {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "whichagent-try-it" });
  button.style.cssText = BUTTON_STYLE;
  const words = wordsOf(example);
  let frame: HTMLIFrameElement | undefined;
  // The frame stays once it is made, so that the reader's edits do.
  const show = (isTrying: boolean) => {
    for (const block of example.blocks) block.style.display = isTrying ? "none" : "";
    if (frame) frame.style.display = isTrying ? "block" : "none";
    button.textContent = isTrying ? words.showText : words.tryIt;
    button.onclick = isTrying ? () => show(false) : tryIt;
  };
  const tryIt = async () => {
    button.onclick = null;
    try {
      frame ??= await embed(example, button);
      if (!frame.isConnected) button.before(frame);
      show(true);
    } catch (error) {
      button.replaceWith(words.badSession.replace("{cause}", () => String(error)));
    }
  };
  example.blocks.at(-1)?.after(button);
  show(false);
}

const start = () => findExamples(document.body).forEach(offer);
if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
