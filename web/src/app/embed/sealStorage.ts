// A frame shares its origin with the app, and so could read what the player has stored. This takes
// storage away as a sandbox would, and the app's keys then live in memory.
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    configurable: false,
    get() {
      throw new DOMException(name, "SecurityError");
    },
  });
}
