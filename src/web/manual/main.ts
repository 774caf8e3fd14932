// The script of the manual's pages. It lies at the top of manual/.
import { startSearchBox } from "./search-box";

/** Each page is a new document, whose side bar starts at its top. */
function revealCurrentPage(sideBar: HTMLElement): void {
  const current = sideBar.querySelector<HTMLElement>("[aria-current]");
  if (current && current.offsetTop + current.offsetHeight > sideBar.clientHeight) {
    sideBar.scrollTop = current.offsetTop - sideBar.clientHeight / 2;
  }
}

const sideBar = document.querySelector(".pages") as HTMLElement;
revealCurrentPage(sideBar);
sideBar.addEventListener("toggle", () => revealCurrentPage(sideBar));
startSearchBox(document.querySelector(".search") as HTMLElement, new URL(".", import.meta.url));
