// Fetches the player and the pack. The engine reads the pack as it would a disk: a read of a part
// that has not come blocks this worker until it has, so the game never learns that it waited.

/** @import { Download, LoadRequest, ToPage } from "../protocol" */

const retryMilliseconds = 2000;

export class DownloadError extends Error {}

/** @param {number} milliseconds */
function block(milliseconds) {
  // Unlike SharedArrayBuffer's constructor, this needs no special headers.
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  Atomics.wait(new Int32Array(memory.buffer), 0, 0, milliseconds);
}

export class Downloads {
  /** The time spent blocked, which the engine's clock leaves out. */
  waitedMilliseconds = 0;

  /**
   * @param {LoadRequest} request
   * @param {(message: ToPage) => void} post
   */
  constructor({ game, base, embedded }, post) {
    this.game = game;
    this.base = base;
    this.post = post;
    this.embedded = embedded;
    /** @type {(Uint8Array | undefined)[]} */
    this.parts = game.parts.map(({ name }) => {
      const buffer = embedded.get(name);
      return buffer && new Uint8Array(buffer);
    });
    this.packSize = 0;
    /** Where each part ends in the pack. */
    this.ends = game.parts.map(({ size }) => (this.packSize += size));
    /** The download behind play goes on from here. */
    this.nextPart = 0;
  }

  /**
   * Fetches the player and the first `count` parts, and reports progress.
   * @param {number} count
   * @returns {Promise<ArrayBuffer>} the WebAssembly module
   */
  async fetchOpening(count) {
    const { player } = this.game;
    const parts = this.game.parts.slice(0, count);
    const total = parts.reduce((sum, { size }) => sum + size, player.size);
    let done = 0;
    /** @param {number} bytes */
    const advance = (bytes) => {
      done += bytes;
      this.post({ type: "progress", fraction: Math.min(done / total, 1) });
    };
    const [module] = await Promise.all([
      this.fetchPlayer(advance),
      ...parts.map((_, index) => this.fetchPart(index, advance)),
    ]);
    return module;
  }

  /** Fetches every other part, one at a time, so that an urgent one has most of the line. */
  async fetchRest() {
    for (;;) {
      let index = this.parts.indexOf(undefined, this.nextPart);
      if (index < 0) index = this.parts.indexOf(undefined);
      if (index < 0) return;
      try {
        await this.fetchPart(index);
      } catch {
        // The player is told only if the game needs it before it comes.
        await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
      }
    }
  }

  /**
   * Fills `into` from the pack, and blocks for as long as that takes.
   * @param {number} offset
   * @param {Uint8Array} into
   */
  read(offset, into) {
    let index = this.ends.findIndex((end) => end > offset);
    for (let filled = 0; filled < into.length; ++index) {
      const part = this.parts[index] ?? this.waitForPart(index);
      const start = offset + filled - (this.ends[index] - part.length);
      const piece = part.subarray(start, start + into.length - filled);
      into.set(piece, filled);
      filled += piece.length;
    }
  }

  /** @param {(bytes: number) => void} advance */
  async fetchPlayer(advance) {
    const { player } = this.game;
    const bytes = this.embedded.get(player.name) ?? (await this.fetchFile(player, advance));
    // Some hosts, itch.io among them, mark a gzipped file so that the browser unpacks it.
    if (WebAssembly.validate(bytes.slice(0, 8))) return bytes;
    try {
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
      return await new Response(stream).arrayBuffer();
    } catch {
      throw new DownloadError(`${player.name} is damaged`);
    }
  }

  /**
   * @param {number} index
   * @param {(bytes: number) => void} [advance]
   */
  async fetchPart(index, advance) {
    if (this.parts[index]) return;
    const part = this.game.parts[index];
    const buffer = await this.fetchFile(part, advance);
    if (buffer.byteLength !== part.size) throw new DownloadError(`${part.name} is damaged`);
    this.parts[index] = new Uint8Array(buffer);
  }

  /**
   * @param {Download} file
   * @param {(bytes: number) => void} [advance]
   * @returns {Promise<ArrayBuffer>}
   */
  fetchFile(file, advance) {
    return new Promise((resolve, reject) => {
      const request = this.open(file, true);
      let counted = 0;
      request.onprogress = ({ loaded }) => {
        const now = Math.min(loaded, file.size);
        advance?.(now - counted);
        counted = now;
      };
      request.onloadend = () => {
        if (request.status === 200) return resolve(request.response);
        const cause = request.status === 0 ? "did not arrive" : `gave error ${request.status}`;
        reject(new DownloadError(`${file.name} ${cause}`));
      };
      request.send();
    });
  }

  /** @param {number} index */
  waitForPart(index) {
    const began = performance.now();
    this.post({ type: "waiting", state: "downloading" });
    let part;
    // A connection that has stalled is given up, but a slow one gets longer each time.
    for (let tries = 1; !(part = this.fetchPartNow(index, tries * 20_000)); ++tries) {
      this.post({ type: "waiting", state: "retrying" });
      block(retryMilliseconds);
    }
    this.parts[index] = part;
    this.nextPart = index + 1;
    this.post({ type: "waiting", state: "over" });
    this.waitedMilliseconds += performance.now() - began;
    return part;
  }

  /**
   * @param {number} index
   * @param {number} timeout in milliseconds
   */
  fetchPartNow(index, timeout) {
    const part = this.game.parts[index];
    const request = this.open(part, false);
    request.timeout = timeout;
    try {
      request.send();
    } catch {
      return undefined;
    }
    const whole = request.status === 200 && request.response.byteLength === part.size;
    return whole ? new Uint8Array(request.response) : undefined;
  }

  /**
   * @param {Download} file
   * @param {boolean} asynchronous
   */
  open(file, asynchronous) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(file.name, this.base), asynchronous);
    request.responseType = "arraybuffer";
    return request;
  }
}
