// Exports and imports saves, and says when the browser will not keep them.

import { state } from "./cover.js";
import { create, download, element } from "./dom.js";

/** @import { Engine } from "./engine.js" */
/** @import { UserStorage } from "./storage.js" */
/** @import { UserFile } from "../protocol" */

const largestSave = 64 << 20; // as in docs/limits.md
const ticksASecond = 60;

const statusTexts = {
  fine:
    "Saves are kept in this browser, until its data is cleared. " +
    "Export one to keep it safe, or to play on in another browser or the desktop game.",
  refused:
    "This browser will not let the game store anything, so saves last until the page closes. " +
    "Export them with the Saves button to keep them.",
  full:
    "This browser's storage is full, so your latest save lasts only until the page closes. " +
    "Export it with the Saves button, or make room and save again.",
};

/**
 * Reads a save's label, as docs/formats.md has it.
 * @param {UserFile} file
 * @returns {{text: string, serial: number}}
 */
function describe({ name, bytes }) {
  if (!name.endsWith(".save")) return { text: "Options", serial: -1 };
  try {
    const body = new TextDecoder().decode(bytes.subarray(bytes.indexOf(10)));
    const { place, ticks, serial } = JSON.parse(body).label;
    const seconds = Math.floor(ticks / ticksASecond);
    const clock = [Math.floor(seconds / 60) % 60, seconds % 60].map((n) => `${n}`.padStart(2, "0"));
    return { text: `${place}, ${[Math.floor(seconds / 3600), ...clock].join(":")}`, serial };
  } catch {
    return { text: "A damaged save", serial: 0 };
  }
}

export class SavesDialog {
  dialog = /** @type {HTMLDialogElement} */ (element("saves"));

  /**
   * @param {UserStorage} storage
   * @param {Engine} engine
   * @param {() => void} pause
   */
  constructor(storage, engine, pause) {
    this.storage = storage;
    this.engine = engine;
    storage.onProblem = () => this.showStorageProblem();
    this.showStorageProblem();
    element("storage-dismiss").onclick = () => (element("storage-notice").hidden = true);

    element("open-saves").hidden = false;
    element("open-saves").onclick = () => {
      pause();
      this.showFiles([]);
      this.dialog.showModal();
    };
    this.dialog.onclose = () => element(state() === "ready" ? "begin" : "picture").focus();

    const picker = /** @type {HTMLInputElement} */ (element("import-files"));
    element("import").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.importFiles([...(picker.files ?? [])]);
      picker.value = "";
    };
  }

  showStorageProblem() {
    const { problem } = this.storage;
    element("storage-notice").hidden = !problem;
    element("storage-text").textContent = problem ? statusTexts[problem] : "";
    element("saves-status").textContent = statusTexts[problem ?? "fine"];
  }

  /** @param {string[]} report */
  showFiles(report) {
    const rows = [...this.storage.files.values()]
      .map((file) => ({ file, ...describe(file) }))
      .sort((one, other) => other.serial - one.serial)
      .map(({ file, text }) => {
        const button = create("button", "Export");
        button.dataset.file = file.name;
        button.onclick = () => download(file);
        return create("li", create("span", text, create("small", file.name)), button);
      });
    if (rows.length === 0) rows.push(create("li", "Nothing has been saved yet."));
    element("saves-list").replaceChildren(...rows);
    element("import-report").replaceChildren(...report.map((line) => create("p", line)));
    element("import").hidden = state() === "failed";
  }

  /** @param {File[]} chosen */
  async importFiles(chosen) {
    const files = [];
    const report = [];
    for (const file of chosen) {
      if (file.size > largestSave) {
        report.push(`${file.name} is too large to be a save.`);
        continue;
      }
      try {
        files.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      } catch {
        report.push(`${file.name} could not be read.`);
      }
    }
    this.engine.send({ type: "import", files });
    const { lines } = await this.engine.next("imported");
    this.showFiles([...lines, ...report]);
  }
}
