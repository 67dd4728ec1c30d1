// @ts-check
// The device's files: in memory for the firmware, and in IndexedDB for good.

const NAME = "ocky";
const STORES = ["files", "about"];
const FOLDER = -1;
const MISSING = -2;
const PATIENCE_MS = 4000; // a connection that was lost in sleep may never answer at all
const PATIENCE_TO_READ_MS = 15_000;

export class TakenOver extends Error {}

const randomHex = () => [...crypto.getRandomValues(new Uint8Array(8))]
  .map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Files {
  deviceId = randomHex();
  /** Until it is, what the browser holds is unknown, and must not be written over. */
  opened = false;
  used = 0;
  /** @type {Map<string, Uint8Array | null>} null is a folder */
  #contents = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  #tab = randomHex();
  #claimed = false;
  /** @type {IDBDatabase | null} */
  #database = null;

  /**
   * Reads everything, which works even on a full phone.
   * @param {() => void} [beforeReplacing] the last moment to take what is in memory
   */
  async open(beforeReplacing) {
    const [paths, contents, id] = await this.#transaction("readonly", PATIENCE_TO_READ_MS, (files, about) =>
      /** @type {const} */ ([files.getAllKeys(), files.getAll(), about.get("id")]));
    beforeReplacing?.();
    this.#contents.clear();
    this.used = 0;
    paths.result.forEach((path, at) => this.set(String(path), contents.result[at]));
    this.#changed.clear();
    this.deviceId = id.result ?? this.deviceId;
    this.opened = true;
  }

  get changed() {
    return this.#changed.size > 0;
  }

  /** A tab's first save makes it the only one whose writes are accepted. */
  get unsaved() {
    return this.changed || !this.#claimed;
  }

  /** Stores every change so far, all or none. After a failure they are still unsaved. */
  async save() {
    const paths = [...this.#changed];
    const changes = new Map(paths.map((path) => [path, this.#contents.get(path)]));
    this.#changed.clear();
    let ours = true;
    try {
      await this.#transaction("readwrite", PATIENCE_MS, (files, about) => {
        const owner = about.get("tab");
        owner.onsuccess = () => {
          const cleared = this.#claimed && owner.result === undefined; // by the browser, under us
          ours = cleared || !this.#claimed || owner.result === this.#tab;
          if (!ours) return;
          if (owner.result !== this.#tab) {
            about.put(this.#tab, "tab");
            about.put(this.deviceId, "id");
          }
          for (const [path, data] of cleared ? this.#contents : changes) {
            if (data === undefined) files.delete(path); else files.put(data, path);
          }
        };
      });
    } catch (error) {
      for (const path of paths) this.#changed.add(path);
      throw error;
    }
    if (!ours) throw new TakenOver();
    this.#claimed = true;
  }

  /** For files that could not be opened, once their games are in the spare copy. */
  forgetChanges() {
    this.#changed.clear();
  }

  /** @param {string} path */
  get(path) {
    return this.#contents.get(path);
  }

  /**
   * @param {string} path
   * @param {Uint8Array | null | undefined} data with undefined, it is removed
   */
  set(path, data) {
    this.used += (data?.length ?? 0) - (this.get(path)?.length ?? 0);
    if (data === undefined) this.#contents.delete(path); else this.#contents.set(path, data);
    this.#changed.add(path);
  }

  /** @param {string} path */
  size(path) {
    return this.#contents.has(path) ? this.get(path)?.length ?? FOLDER : MISSING;
  }

  /** @param {string} folder */
  names(folder) {
    const inside = [...this.#contents.keys()].filter((path) => path.startsWith(`${folder}/`));
    return inside.map((path) => path.slice(folder.length + 1)).filter((name) => !name.includes("/"));
  }

  /**
   * @template Requested
   * @param {IDBTransactionMode} mode
   * @param {number} patience
   * @param {(files: IDBObjectStore, about: IDBObjectStore) => Requested} work
   */
  async #transaction(mode, patience, work) {
    let timer = 0;
    /** @type {Promise<never>} */
    const tooLong = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("storage does not answer")), patience);
    });
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const database = this.#database ??= await Promise.race([connect(), tooLong]);
      database.onclose = database.onversionchange = () => this.#disconnect();
      // "strict" has it on the disk, and not only on its way there, when it completes.
      const begun = transaction = database.transaction(STORES, mode, { durability: "strict" });
      const requested = work(begun.objectStore("files"), begun.objectStore("about"));
      await Promise.race([tooLong, new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error ?? new Error("the write was refused"));
      })]);
      return requested;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // it has ended already
      }
      this.#disconnect(); // a phone may have dropped the connection while it slept
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }
}

/**
 * Small things in localStorage, which a browser keeps apart from IndexedDB.
 * @param {string} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`ocky ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Gives whether it was kept.
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`ocky ${name}`);
    else localStorage.setItem(`ocky ${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
