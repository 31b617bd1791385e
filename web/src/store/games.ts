// Unfinished games. Every save is a new record, which replaces just the one that it grew from.
// So two tabs need no lock: if both move on from one save, it becomes two games, and neither loses a move.
import { type Change, readAll, refresh, type StoredGame, write } from "./database";

/** What a history entry keeps, to find its game again. */
export type Bookmark = Pick<StoredGame, "game" | "writer">;

function randomName(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString();
}

/** The latest first. */
export async function storedGames(): Promise<StoredGame[]> {
  return (await readAll("games")).sort((a, b) => b.changed - a.changed);
}

export async function findGame({ game, writer }: Bookmark): Promise<StoredGame | undefined> {
  const saves = (await storedGames()).filter((record) => record.game === game);
  return saves.find((record) => record.writer === writer) ?? saves[0];
}

/** Where one visit keeps one game. */
export class Slot {
  readonly bookmark: Bookmark;
  private last: StoredGame | undefined;

  constructor(resumed?: StoredGame) {
    this.bookmark = { game: resumed?.game ?? randomName(), writer: randomName() };
    this.last = resumed;
  }

  save(text: string): Promise<void> {
    const record = { ...this.bookmark, key: randomName(), changed: Date.now(), text };
    // Safari and others evict the data of a site that has not asked.
    if (!this.last) void navigator.storage?.persist?.();
    const done = this.replaceBy({ table: "games", put: record });
    this.last = record;
    return done;
  }

  /** Saves a game of which only the clock has changed. That never makes it two games. */
  async saveClock(text: string): Promise<void> {
    if (this.last) await refresh({ ...this.last, text });
  }

  /** Puts the result in the save's place. A game that is won again keeps one result. */
  finish(result: string): Promise<void> {
    const done = this.replaceBy({
      table: "results",
      put: { key: this.bookmark.game, changed: Date.now(), text: result },
    });
    this.last = undefined;
    return done;
  }

  private replaceBy(change: Change): Promise<void> {
    return write(this.last ? [change, { table: "games", remove: this.last.key }] : [change]);
  }
}
