// The draft on the desk, with its undo history. The worker makes each change, one after another.
import type { Bench, DraftEdit, Recipe, Starts } from "../../generated/solver";
import { entropy, today } from "../app/outside";
import { readFile, write, writeFile } from "../store/database";
import { notify, sentence } from "../ui/notices";
import { Watched } from "../ui/watched";
import { ask, SolverFailure } from "../worker/client";

const DRAFT_KEY = "workshop";
const UNDO_KEY = "workshop-undo";
const UNREADABLE_KEY = "workshop-unreadable";
const DEALING_SECONDS = 30;
const MOST_STEPS = 200;
/** How much of the undo history outlives a reload. It is written with every tap. */
const STORED_STEPS = 20;
const STORED_LETTERS = 400_000;

/** `new` is a puzzle from elsewhere, and `typing` one of a run of changes that are undone together. */
export type Cause = "tap" | "undo" | "new" | "typing";

export interface DeskState {
  bench: Bench;
  cause: Cause;
  past: string[];
  future: string[];
}

export class Desk {
  readonly state: Watched<DeskState>;
  /** Called as a change is asked for, which would otherwise wait for a search to end. */
  onChanging = (): void => {};
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly starts: Starts,
    bench: Bench,
    past: string[],
  ) {
    this.state = new Watched<DeskState>({ bench, cause: "new", past, future: [] });
  }

  static async open(): Promise<Desk> {
    const [starts, stored, undo] = await Promise.all([
      ask("workshopStarts", []),
      readFile(DRAFT_KEY),
      readFile(UNDO_KEY),
    ]);
    const bench = await ask("workshopOpen", [stored]).catch(async (error) => {
      if (error instanceof SolverFailure || stored === undefined) throw error;
      await writeFile(UNREADABLE_KEY, stored);
      notify({ text: `The stored draft can't be read, and was put aside. ${sentence(error)}` });
      return ask("workshopOpen", [undefined]);
    });
    return new Desk(starts, bench, undo?.split("\n").filter(Boolean) ?? []);
  }

  /** The draft once every change that was asked for is made. */
  async settled(): Promise<Bench> {
    await this.queue;
    return this.state.value.bench;
  }

  /** Says why, if the edit is refused. */
  edit(edit: DraftEdit, cause: Cause = "tap"): Promise<boolean> {
    return this.told(this.change(cause, (draft) => ask("workshopEdit", [draft, edit])));
  }

  openFile(file: File): Promise<boolean> {
    const read = async (draft: string): Promise<Bench> => {
      const bytes = await file.slice(0, this.starts.file_limit + 1).arrayBuffer();
      return ask("workshopFile", [draft, new Uint8Array(bytes)]);
    };
    return this.told(this.change("new", read));
  }

  deal(recipe: Recipe): Promise<boolean> {
    return this.told(this.change("new", (draft) => ask("workshopRecipe", [draft, recipe, entropy()])));
  }

  /** Throws if the link is refused. */
  async openLink(query: string): Promise<void> {
    const before = this.state.value;
    const options = { seconds: DEALING_SECONDS };
    await this.change("new", (draft) => ask("workshopLink", [draft, query, today(), entropy()], options));
    if (before.past.length > 0 && before !== this.state.value) {
      const action = { name: "Bring it back", run: () => void this.step("past") };
      notify({ text: "This puzzle took the place of your draft.", action, brief: true });
    }
  }

  step(towards: "past" | "future"): Promise<boolean> {
    const away = towards === "past" ? "future" : "past";
    const restore = async (): Promise<void> => {
      const state = this.state.value;
      const draft = state[towards].at(-1);
      if (draft === undefined) return;
      const bench = await ask("workshopOpen", [draft]);
      const lists = { [towards]: state[towards].slice(0, -1), [away]: [...state[away], state.bench.draft] };
      this.keep({ ...state, ...lists, bench, cause: "undo" });
    };
    return this.told(this.inTurn(restore));
  }

  private change(cause: Cause, make: (draft: string) => Promise<Bench>): Promise<void> {
    return this.inTurn(async () => {
      const { bench: before, past, cause: earlier } = this.state.value;
      const bench = await make(before.draft);
      if (bench.draft === before.draft) return;
      const goesOn = cause === "typing" && earlier === "typing";
      this.keep({ bench, cause, past: goesOn ? past : [...past, before.draft].slice(-MOST_STEPS), future: [] });
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.onChanging();
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async told(done: Promise<void>): Promise<boolean> {
    try {
      await done;
      return true;
    } catch (error) {
      notify({ text: `${sentence(error)} The puzzle is as it was.`, brief: true });
      return false;
    }
  }

  private keep(state: DeskState): void {
    const recent = state.past.slice(-STORED_STEPS);
    while (recent.length > 1 && recent.join("").length > STORED_LETTERS) recent.shift();
    void write([
      { table: "files", put: { key: DRAFT_KEY, text: state.bench.draft } },
      { table: "files", put: { key: UNDO_KEY, text: recent.join("\n") } },
    ]);
    this.state.set(state);
  }
}
