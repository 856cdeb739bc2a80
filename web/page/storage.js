// Keeps saves and options in IndexedDB. The database is named for the game's id, since each upload
// to a host such as itch.io has a new address.

/** @import { UserFile } from "../protocol" */

const storeName = "files";
const openingMilliseconds = 10_000;

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function openDatabase(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(storeName, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("the storage did not answer")), openingMilliseconds);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class UserStorage {
  /**
   * Every file by name, whether or not the browser has kept it.
   * @type {Map<string, UserFile>}
   */
  files = new Map();
  /**
   * Those that would be lost if the page were closed now.
   * @type {Set<UserFile>}
   */
  unstored = new Set();
  /** @type {"refused" | "full" | undefined} */
  problem;
  /** Called when storing fails, and when it works again. */
  onProblem = () => {};
  /** @type {(file: UserFile) => void} */
  onSavedElsewhere = () => {};
  /** @type {BroadcastChannel | undefined} */
  otherTabs;
  /** What could not be read must never be written over. */
  wasRead = false;

  /** @param {string} id */
  constructor(id) {
    this.name = `murk/${id}`;
  }

  async read() {
    try {
      this.otherTabs = new BroadcastChannel(this.name);
      this.otherTabs.onmessage = ({ data }) => {
        this.files.set(data.name, data);
        this.onSavedElsewhere(data);
      };
      const request = await this.transact("readonly", (store) => store.getAll());
      for (const file of request.result) this.files.set(file.name, file);
      this.wasRead = true;
    } catch {
      this.setProblem("refused");
    }
  }

  /**
   * Also tries again with whatever failed before.
   * @param {UserFile} file
   */
  async write(file) {
    for (const earlier of this.unstored) {
      if (earlier.name === file.name) this.unstored.delete(earlier);
    }
    this.files.set(file.name, file);
    this.unstored.add(file);
    if (!this.wasRead) return this.setProblem("refused");
    try {
      /** @type {UserFile[]} */
      let batch = [];
      await this.transact("readwrite", (store) => {
        batch = [...this.unstored];
        for (const waiting of batch) store.put(waiting);
      });
      for (const stored of batch) {
        if (this.unstored.delete(stored)) this.otherTabs?.postMessage(stored);
      }
      this.setProblem(undefined);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.setProblem(isFull ? "full" : "refused");
    }
  }

  /**
   * The database is opened each time, since the browser closes it when the site's data is cleared.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Result} work
   */
  async transact(mode, work) {
    const database = await openDatabase(this.name);
    try {
      const transaction = database.transaction(storeName, mode, { durability: "strict" });
      const result = work(transaction.objectStore(storeName));
      await completion(transaction);
      return result;
    } finally {
      database.close();
    }
  }

  /** @param {UserStorage["problem"]} problem */
  setProblem(problem) {
    this.problem = problem;
    this.onProblem();
  }
}
