import { Folder } from "../../src/cli/system/folder.js";
import { BrowserShelf } from "../../src/web/state/shelf.js";
import { scratch } from "./command.js";

/** What a browser gives as localStorage, with room for so many characters. */
export function webStorage(room = 5_000_000) {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      const others = [...items].filter(([name]) => name !== key).flat();
      if (others.join("").length + key.length + text.length > room) throw new Error("quota");
      items.set(key, text);
    },
  };
}

export function browserShelf(storage = webStorage()) {
  return new BrowserShelf(() => storage);
}

export const folderShelf = () => new Folder(scratch(), String);
