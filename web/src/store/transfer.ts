// Files that leave the page, and files that come to it.
import { Session } from "../../generated/page";
import { today } from "../app/outside";
import { download } from "../ui/sharing";
import { exportAll, importAll } from "./backup";
import { Slot } from "./games";
import { loadSettings } from "./settings";
import { readShelf, type Unfinished } from "./shelf";

const MAX_MEBIBYTES = 64;

export function exportGame(title: string, save: string): void {
  const name = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["game"];
  download(`${name.join("-")}.toml`, save);
}

export async function exportEverything(): Promise<void> {
  download(`pegtile-${today()}.json`, await exportAll(), "application/json");
}

export type Imported = { game: Unfinished | undefined } | { games: number; results: number };

/** Takes in a backup or one game's save. It throws a clause about "it", and then has changed nothing. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > MAX_MEBIBYTES << 20) throw new Error(`it is larger than ${MAX_MEBIBYTES} MiB`);
  const text = await file.text();
  if (text.trimStart().startsWith("{")) {
    const added = await importAll(text);
    await loadSettings();
    return added;
  }
  Session.resume(text).free();
  const slot = new Slot();
  await slot.save(text);
  return { game: (await readShelf()).games.find(({ record }) => record.game === slot.bookmark.game) };
}
