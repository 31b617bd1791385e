// The choice of what to print.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bench, Entry, Starts } from "../../../generated/solver";
import { entropy } from "../../app/outside";
import { go } from "../../app/router";
import { Button, Stepper } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { Picker } from "../editors/fields";
import type { PrintOrder } from "./Printout";

interface PrintSheetProps {
  starts: Starts;
  bench: Bench;
  onClose(): void;
}

export function PrintSheet({ starts, bench, onClose }: PrintSheetProps): JSX.Element {
  const isPegs = bench.sketch.game === "pegs";
  const named = (game: string, entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, label: `${game}, ${entry.label.toLowerCase()}` }));
  const [pegs, tiles] = [named("Pegs", starts.catalogue.peg_levels), named("Tiles", starts.catalogue.tile_levels)];
  const levels = isPegs ? [...pegs, ...tiles] : [...tiles, ...pegs];
  const [picked, setPicked] = useState(0);
  const [count, setCount] = useState(6);
  // The history entry holds the order, so that Back leaves the preview and a reload keeps it.
  const preview = (order: PrintOrder): void => go("workshop", order);
  const { label, recipe } = levels[picked] as Entry;
  return (
    <Sheet title="Print" onClose={onClose}>
      <div class="card stack">
        <h3>This puzzle</h3>
        <p class="soft">
          {bench.lack ?? `${isPegs ? "A board for coins" : "A board and tiles to cut out"}, and then the solution.`}
        </p>
        <Button look="primary" disabled={!bench.ready} onClick={() => preview({ what: "puzzle" })}>
          Preview this puzzle
        </Button>
      </div>
      <div class="card stack">
        <h3>For a class</h3>
        <p class="soft">Different puzzles of one level, with the answer key on its own page.</p>
        <Picker
          label="Level"
          names={levels.map((level) => level.label)}
          picked={picked}
          onPick={(level) => setPicked(level ?? 0)}
        />
        <Stepper label="Puzzles" value={count} least={2} most={starts.class_limit} onChange={setCount} />
        <Button onClick={() => preview({ what: "class", label, recipe, count, entropy: entropy() })}>
          Preview the sheet
        </Button>
      </div>
    </Sheet>
  );
}
