// Drives Firefox or WebKit over WebDriver, as Playwright can drive only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const PATIENCE = 15_000;

/** Each starts its browser, and gives the driver. */
export const ENGINES = {
  Firefox: () =>
    new Builder()
      .forBrowser("firefox")
      .setFirefoxService(new firefox.ServiceBuilder("geckodriver"))
      .setFirefoxOptions(new firefox.Options().setBinary(process.env.FIREFOX))
      .build(),
  async WebKit() {
    const port = await findFreePort();
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    server.unref();
    process.on("exit", () => server.kill());
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
    return new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
  },
};

/** Serves dist/ until the process ends, and gives its address. */
export async function serveSite() {
  const port = await findFreePort();
  const server = spawn("node", ["scripts/static-server.js"], { env: { ...process.env, PORT: port, BASE_PATH: "/" } });
  await once(server.stdout, "data");
  return { address: `http://127.0.0.1:${port}/`, stop: () => server.kill() };
}

/** What a person does on the page. */
export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** A new page, even if only the fragment differs. */
  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
  }

  find(css) {
    return this.driver.wait(until.elementLocated(By.css(css)), PATIENCE);
  }

  /** Waits until what `css` selects says `text`. */
  sees(css, text) {
    const says = (css, text) => [...document.querySelectorAll(css)].some((it) => it.textContent.includes(text));
    return this.driver.wait(() => this.driver.executeScript(says, css, text), PATIENCE, `${css} never said “${text}”`);
  }

  /** Clicks the last button that is in sight and whose name starts with `name`. A dialog's buttons come last. */
  async press(name) {
    const button = (name) =>
      [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, [role=menuitem]")].findLast(
        (it) => it.offsetParent && (it.ariaLabel ?? it.textContent).trim().startsWith(name),
      );
    await (await this.driver.wait(() => this.driver.executeScript(button, name), PATIENCE, `no “${name}”`)).click();
  }

  control(key) {
    return this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  async type(...keys) {
    await (await this.find(".cm-content")).click();
    await this.control(Key.HOME);
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Copies `text` from a field of its own, and pastes it with the focus in no field. */
  async paste(text) {
    const field = await this.driver.executeScript((value) => {
      const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      field.select();
      field.focus();
      return field;
    }, text);
    await this.control("c");
    await this.driver.executeScript((field) => field.remove(), field);
    await this.control("v");
  }

  /** WebDriver cannot work the system's picker, so the page's input is kept from opening it and is given the file. */
  async pick(path, open) {
    await this.driver.executeScript(() => {
      HTMLInputElement.prototype.click = function () {
        document.body.append(this);
      };
    });
    await open();
    await (await this.find("body > input[type=file]")).sendKeys(path);
  }

  /** The text of the file that `start` hands to the browser. WebKit's driver cannot save it, so that step is not tried. */
  async download(start) {
    await this.driver.executeScript(() => {
      const address = URL.createObjectURL;
      window.downloaded = undefined;
      URL.createObjectURL = (blob) => {
        window.downloaded = blob;
        return address(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await start();
    return this.driver.wait(() => this.driver.executeScript(() => window.downloaded?.text()), PATIENCE);
  }
}
