// A tile set, entered in three steps: its rules, its pictures, and then each tile's sides.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bench, SetEdit, SetSketch, SuspectTile } from "../../../generated/solver";
import { translate } from "../../draw/geometry";
import { HINT_COLOUR } from "../../draw/paints";
import { Layer, Stage } from "../../draw/Stage";
import { Targets } from "../../draw/Targets";
import { Clash, frameBox, Halo, placePoint } from "../../draw/tiles";
import { Button, Choices } from "../../ui/controls";
import type { Cause, Desk } from "../desk";
import { Easel, EnteredTiles, SetFrame } from "../pictures";
import { PictureNames, SetRules } from "./SetRules";
import { nextBlank, SideEntry } from "./SideEntry";

type Step = "rules" | "pictures" | "sides";

const STEPS: [Step, string][] = [
  ["rules", "1. Rules"],
  ["pictures", "2. Pictures"],
  ["sides", "3. Sides"],
];

function firstStep(set: SetSketch): Step {
  return set.tiles.some((tile) => tile.sides.some((side) => side.mark)) ? "sides" : "rules";
}

interface SetEditorProps {
  desk: Desk;
  bench: Bench;
  set: SetSketch;
  cause: Cause;
  suspects: SuspectTile[];
}

export function SetEditor({ desk, bench, set, cause, suspects }: SetEditorProps): JSX.Element {
  const [step, setStep] = useState(firstStep(set));
  // The side that the next tap sets, counted through all the tiles.
  const [wanted, setCursor] = useState(nextBlank(set, -1) ?? 0);
  const cursor = Math.min(wanted, 4 * set.tiles.length - 1);
  const [tools, entry] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (cause === "new" || cause === "typing") setStep(firstStep(set));
    if (cause !== "tap") setCursor((before) => nextBlank(set, -1) ?? (cause === "new" ? 0 : before));
  }, [set, cause]);

  const goTo = (next: Step): void => {
    setStep(next);
    requestAnimationFrame(() => (next === "sides" ? entry : tools).current?.scrollIntoView({ block: "nearest" }));
  };
  const pick = (tile: number): void => {
    const blank = nextBlank(set, 4 * tile - 1) ?? -1;
    setCursor(blank >> 2 === tile ? blank : 4 * tile + (suspects.find((it) => it.tile === tile)?.side ?? 0));
    goTo("sides");
  };
  const edit = (change: SetEdit): Promise<boolean> => desk.edit({ set: change });
  const box = frameBox(set);
  const targets = set.tiles.map(({ label }, tile) => ({
    ...placePoint(set, tile),
    id: String(tile),
    label,
    pressed: step === "sides" && tile === cursor >> 2,
  }));
  const [likeliest] = suspects;
  return (
    <>
      <div class="tools" ref={tools}>
        <Choices legend="Step" options={STEPS} value={step} onChange={goTo} />
        {step !== "sides" && (
          <div class="card stack">
            {step === "rules" ? <SetRules set={set} edit={edit} /> : <PictureNames set={set} edit={edit} />}
            <Button look="primary" onClick={() => goTo(step === "rules" ? "pictures" : "sides")}>
              {step === "rules" ? "Next: the pictures" : "Next: the sides"}
            </Button>
          </div>
        )}
      </div>
      <Easel box={box} leastCell={52} caption={bench.text.trouble ? (bench.lack ?? "") : bench.summary}>
        <Stage box={box}>
          <Layer box={box}>
            <SetFrame set={set} isNamed={false} />
            <EnteredTiles set={set} />
            {step === "sides" && !likeliest && (
              <g transform={translate(placePoint(set, cursor >> 2))}>
                <Halo colour={HINT_COLOUR} />
              </g>
            )}
            {likeliest && (
              <g transform={translate(placePoint(set, likeliest.tile))}>
                <Clash side={likeliest.side} />
              </g>
            )}
          </Layer>
          <Targets box={box} label="Tiles" targets={targets} onTap={(id) => pick(Number(id))} />
        </Stage>
      </Easel>
      {step === "sides" && <SideEntry set={set} cursor={cursor} onCursor={setCursor} edit={edit} outer={entry} />}
    </>
  );
}
