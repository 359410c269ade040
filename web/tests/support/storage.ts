import { beforeEach, vi } from "vitest";

/** The browser's storage, for tests in Node. Its keys are its own properties, as in a browser. */
class MemoryStorage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, text) {
    this[name] = text;
  }
  removeItem(name) {
    Reflect.deleteProperty(this, name);
  }
}

export function emptyStorageForEachTest() {
  beforeEach(() => {
    vi.stubGlobal("localStorage", new MemoryStorage());
    vi.stubGlobal("sessionStorage", new MemoryStorage());
    vi.stubGlobal("navigator", {});
  });
}
