// Finds the game that a link and a history entry stand for.
import { Session } from "../../generated/page";
import { entropy, today } from "../app/outside";
import { amend, go, type Route } from "../app/router";
import type { StoredGame } from "../store/database";
import { type Bookmark, findGame, Slot } from "../store/games";
import { readShelf, type Unfinished } from "../store/shelf";
import { type AskOptions, ask } from "../worker/client";
import { Match } from "./match";

/** What a game's history entry holds. */
interface Entry {
  bookmark?: Bookmark;
  /** The save of the game as it was dealt, for a reload before the first move or after the last. */
  start?: string;
}

const DEALING_SECONDS = 30;

export class UnreadableSave extends Error {}

export function resumeGame({ link, record: { game, writer } }: Unfinished): void {
  go(link, { bookmark: { game, writer } } satisfies Entry);
}

function begin(fragment: string, session: Session, start: string | undefined, resumed?: StoredGame): Match {
  const slot = new Slot(resumed);
  // Until this visit has saved, a reload must find the record that it came from.
  amend(fragment, { start, bookmark: resumed && { game: resumed.game, writer: resumed.writer } } satisfies Entry);
  let isMarked = false;
  return new Match(session, slot, () => {
    if (!isMarked) amend(fragment, { start, bookmark: slot.bookmark } satisfies Entry);
    isMarked = true;
  });
}

function resume(record: StoredGame): Session {
  try {
    return Session.resume(record.text);
  } catch (error) {
    throw new UnreadableSave((error as Error).message);
  }
}

async function deal(link: string, options: AskOptions): Promise<Session> {
  const order = [link, today(), entropy()] as const;
  const atOnce = Session.deal(...order);
  return atOnce ?? Session.resume(await ask("dealGame", [...order], { ...options, seconds: DEALING_SECONDS }));
}

export async function openMatch({ fragment, state }: Route, options: AskOptions): Promise<Match> {
  const entry = (state ?? {}) as Entry;
  const stored = entry.bookmark && (await findGame(entry.bookmark));
  options.signal?.throwIfAborted();
  if (stored) return begin(fragment, resume(stored), entry.start, stored);
  if (entry.start) return begin(fragment, Session.resume(entry.start), entry.start);

  const session = await deal(fragment, options);
  const link = session.link();
  // There is one puzzle a day, so its link goes on with it.
  const begun = session.daily() && (await readShelf()).games.find((game) => game.link === link);
  options.signal?.throwIfAborted();
  if (begun) return begin(link, resume(begun.record), session.save(0), begun.record);
  // The address should give this very puzzle to whoever it is sent to.
  const isOpenEnded = session.daily() || (session.hasSeed() && !/[?&]seed=/.test(fragment));
  return begin(isOpenEnded ? link : fragment, session, session.save(0));
}
