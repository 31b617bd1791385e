// Joins a game of the core to the clock, the store and the worker.
import {
  type Command,
  type Inquiry,
  type Question,
  type Reply,
  type Session,
  thinkingSeconds,
  type View,
} from "../../generated/page";
import type { Slot } from "../store/games";
import { settings } from "../store/settings";
import { sentence } from "../ui/notices";
import { Watched } from "../ui/watched";
import { ask } from "../worker/client";

export interface MatchState {
  view: View;
  /** What came of the last command or answer. */
  reply?: Reply;
  /** How many positions a search has examined, while the player waits for it. */
  thinking?: number;
  /** Whether redo steps through the solver's solution. */
  stepping: boolean;
}

/** A review decides every position of a game, where a hint decides one. */
const REVIEW_PATIENCE = 4;

export function thinkingWords(positions: number): string {
  return `Thinking… ${positions.toLocaleString("en")} positions so far.`;
}

export class Match {
  readonly state: Watched<MatchState>;
  private search: AbortController | undefined;

  constructor(
    readonly session: Session,
    private readonly slot: Slot,
    /** Called before each save. */
    private readonly onSave: () => void,
  ) {
    this.state = new Watched<MatchState>({ view: this.view(), stepping: false });
  }

  /** Runs the game while it is on the screen. The function that it returns ends that. */
  open(): () => void {
    // A new game's clock waits for the first move.
    let runs = this.state.value.view.milliseconds > 0;
    const resume = (): void => this.session.setRunning(runs, performance.now());
    const pause = (): void => {
      runs ||= this.view().is_running;
      this.session.setRunning(false, performance.now());
      void this.slot.saveClock(this.session.save(performance.now()));
    };
    const follow = (): void => (document.hidden ? pause() : resume());
    document.addEventListener("visibilitychange", follow);
    if (!document.hidden) resume();
    if (this.session.result()) this.save();
    this.followUp();
    return () => {
      document.removeEventListener("visibilitychange", follow);
      this.search?.abort();
      pause();
    };
  }

  /** Gives whether the game took the command. */
  tell(command: Command): boolean {
    const reply = this.session.apply(command, performance.now());
    const keepsLine = reply.change !== "position" || command.type === "redo" || command.type === "undo";
    this.take(reply, keepsLine && this.state.value.stepping);
    return reply.tone !== "refusal";
  }

  ask(question: Question): void {
    const seconds = thinkingSeconds() * (question === "review" ? REVIEW_PATIENCE : 1);
    void this.consult(this.session.ask(question), seconds, true);
  }

  stopThinking(): void {
    this.search?.abort();
    this.say("Stopped.", "plain");
  }

  /** Draws the game anew, after a change of the settings. */
  refresh(): void {
    this.update({ view: this.view() });
  }

  private view(): View {
    return this.session.view(settings().lighting, performance.now());
  }

  private update(change: Partial<MatchState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  private say(text: string, tone: Reply["tone"]): void {
    this.update({ thinking: undefined, reply: { text, spoken: text, tone, change: "nothing" } });
  }

  private save(): void {
    const result = this.session.result();
    this.onSave();
    void (result ? this.slot.finish(result) : this.slot.save(this.session.save(performance.now())));
  }

  private take(reply: Reply, stepping: boolean, saves = reply.change !== "nothing"): void {
    const view = this.view();
    this.update({ view, reply, stepping: stepping && view.can_redo });
    if (saves) this.save();
    if (reply.change === "position") this.followUp();
  }

  /** Drops any search about the position before, and starts what the game itself wants to know. */
  private followUp(): void {
    this.search?.abort();
    this.update({ thinking: undefined });
    const inquiry = this.session.followUp(settings().warnings && !this.state.value.stepping);
    if (inquiry) void this.consult(inquiry, thinkingSeconds(), false);
  }

  private async consult(inquiry: Inquiry, seconds: number, isAwaited: boolean): Promise<void> {
    this.search?.abort();
    this.search = new AbortController();
    const { signal } = this.search;
    const onProgress = isAwaited ? (thinking: number) => this.update({ thinking }) : undefined;
    onProgress?.(0);
    try {
      const answer = await ask("advise", [inquiry], { signal, seconds, onProgress });
      const { view: before, stepping } = this.state.value;
      const reply = this.session.accept(answer, performance.now());
      this.update({ thinking: undefined });
      // A game is worth keeping once the player has done something, and a win is recorded only once.
      const saves = before.status !== "won" && (isAwaited || before.played > 0);
      if (reply) this.take(reply, inquiry.question === "solve" ? !this.view().is_lost : stepping, saves);
    } catch (error) {
      if (isAwaited && !signal.aborted) this.say(sentence(error), "refusal");
    }
  }
}
