// A search as it runs, and then its answer in words, with what can be done about it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type {
  Bench,
  BenchQuestion,
  DraftEdit,
  SetSketch,
  SketchTile,
  SuspectTile,
  TableRow,
  Verdict,
} from "../../../generated/solver";
import { Clash } from "../../draw/tiles";
import { Button } from "../../ui/controls";
import { Icon, type IconName } from "../../ui/Icon";
import type { Desk } from "../desk";
import { Remark } from "../editors/Remark";
import type { Findings, Inquiry } from "../inquiry";
import { LoneTile } from "../pictures";
import { downloadPuzzle } from "../TakeAway";

const ICONS: Record<Verdict, IconName> = { answered: "check", impossible: "minus", gave_up: "help" };
const SUSPECTS_AT_ONCE = 3;

type Retry = (edit: DraftEdit, question?: BenchQuestion) => void;

function Suspects({ set, suspects, retry }: { set: SetSketch; suspects: SuspectTile[]; retry: Retry }): JSX.Element {
  const [shown, setShown] = useState(SUSPECTS_AT_ONCE);
  return (
    <>
      {suspects.slice(0, shown).map(({ tile, side, words, evidence, mend }) => (
        <button key={words} type="button" class="card entry suspect" onClick={() => retry({ mend })}>
          <span class="thumb">
            <LoneTile tile={set.tiles[tile] as SketchTile}>
              <Clash side={side} />
            </LoneTile>
          </span>
          <span class="words">
            <strong>{words}</strong> <span class="soft">{evidence}</span>
          </span>{" "}
          <strong>Try</strong>
        </button>
      ))}
      {suspects.length > shown && <Button onClick={() => setShown(3 * shown)}>Further changes</Button>}
    </>
  );
}

function Table({ rows, retry }: { rows: TableRow[]; retry: Retry }): JSX.Element {
  return (
    <table class="finishes">
      <thead>
        <tr>
          <th>Vacancy</th>
          <th>Tap a finish</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ vacancy, finishes, question }) => (
          <tr key={vacancy}>
            <th scope="row">{vacancy}</th>
            <td>
              {finishes.length === 0 && "None"}
              {finishes.map(([finish, words]) => (
                <Button key={finish} onClick={() => retry({ single_vacancy: { vacancy, finish } }, question)}>
                  {words}
                </Button>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface AnswerCardProps {
  desk: Desk;
  inquiry: Inquiry;
  findings: Findings;
  bench: Bench;
}

export function AnswerCard({ desk, inquiry, findings, bench }: AnswerCardProps): JSX.Element {
  const { answer, isRunning, positions, solutions } = findings;
  const { further, command } = answer;
  const { sketch, ready } = bench;
  const section = useRef<HTMLElement>(null);
  const hasSolution = solutions.length > 0;
  useLayoutEffect(() => {
    // On a phone the solution is under this card, and needs the rest of the screen.
    const isAbove = matchMedia("(max-width: 799px)").matches;
    section.current?.scrollIntoView({ block: isAbove ? "start" : "nearest" });
  }, [isRunning, hasSolution]);

  const retry: Retry = (edit, question = findings.question) =>
    void desk.edit(edit).then((isMade) => (isMade ? inquiry.put(question) : undefined));
  const close = (): void => {
    inquiry.dismiss();
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".easel > section")?.focus());
  };
  // A proof stands while the search goes on for a slip.
  const isOpen = isRunning && answer.verdict !== "impossible";
  return (
    <section ref={section} class={`card stack answer ${isOpen ? "searching" : answer.verdict}`} aria-label="Answer">
      <div class="verdict">
        <span class="badge">{!isOpen && <Icon name={ICONS[answer.verdict]} />}</span>
        <h2>{isOpen ? "Searching" : answer.headline}</h2>
        <Button onClick={() => (isRunning ? inquiry.stop() : close())}>
          {isRunning ? "Stop" : hasSolution ? "Edit" : "Close"}
        </Button>
      </div>
      {isOpen ? answer.so_far && <p>{answer.so_far}</p> : answer.paragraphs.map((words) => <p key={words}>{words}</p>)}
      {isRunning && (
        <p class="soft progress" aria-live="off">
          {isOpen || "Looking for a slip: "}
          {positions.toLocaleString("en")} positions in {Math.floor((performance.now() - findings.began) / 1000)} s
        </p>
      )}
      {answer.suspects_heading && <p>{answer.suspects_heading}</p>}
      {sketch.game === "tiles" && <Suspects set={sketch} suspects={answer.suspects} retry={retry} />}
      {answer.doubts.length > 0 && (
        <details open={!isRunning && answer.suspects.length === 0}>
          <summary>Was the text read rightly?</summary>
          {answer.doubts.map((doubt) => (
            <Remark key={doubt.words} remark={doubt} onChoose={retry} />
          ))}
        </details>
      )}
      {answer.table.length > 0 && <Table rows={answer.table} retry={retry} />}
      {further && !isRunning && <Button onClick={() => void inquiry.put(further)}>Find more solutions</Button>}
      {command && ready && (
        <>
          <p>The pegtile program can go further. Download the puzzle, and run:</p>
          <code>{command}</code>
          <Button icon="download" onClick={() => downloadPuzzle(ready)}>
            Download {ready.file_name}
          </Button>
        </>
      )}
    </section>
  );
}
