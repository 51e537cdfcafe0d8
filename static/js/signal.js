/**
 * Something that modules can subscribe to.
 * @template [T=void]
 */
export class Signal {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** Returns a function that unsubscribes. @param {(value: T) => void} listener */
  on(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @returns {Promise<T>} */
  next() {
    return new Promise((resolve) => {
      const forget = this.on((value) => {
        forget();
        resolve(value);
      });
    });
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of this.#listeners) listener(value);
  }
}
