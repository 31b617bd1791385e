// One tile, large, beside the pictures that its sides can show. A tap sets a side and moves on to the next.
import type { JSX, Ref } from "preact";
import type { SetSketch, SideMark, SketchTile } from "../../../generated/solver";
import { HINT_COLOUR } from "../../draw/paints";
import { Targets } from "../../draw/Targets";
import { Button } from "../../ui/controls";
import { LoneTile } from "../pictures";
import { NameField, Picker } from "./fields";
import { paintStyle, type SetProps } from "./SetRules";

const BOX = { x: -50, y: -50, width: 100, height: 100 };
const SIDES = [
  { name: "top", x: 0, y: -35, width: 70, height: 30 },
  { name: "right", x: 29, y: 0, width: 42, height: 40 },
  { name: "bottom", x: 0, y: 35, width: 70, height: 30 },
  { name: "left", x: -29, y: 0, width: 42, height: 40 },
];

/** The first blank side after this one, going round. Sides are counted through all the tiles. */
export function nextBlank(set: SetSketch, after: number): number | undefined {
  const sides = set.tiles.flatMap((tile) => tile.sides);
  const blanks = sides.flatMap((side, index) => (side.mark || index === after ? [] : [index]));
  return blanks.find((index) => index > after) ?? blanks[0];
}

interface SideEntryProps extends SetProps {
  cursor: number;
  onCursor(cursor: number): void;
  outer: Ref<HTMLDivElement>;
}

export function SideEntry({ set, cursor, onCursor, edit, outer }: SideEntryProps): JSX.Element {
  const [tile, side] = [cursor >> 2, cursor % 4];
  const shown = set.tiles[tile] as SketchTile;
  const enter = (mark: SideMark | null): void => {
    void edit({ kind: "side", tile, side, mark });
    if (mark) onCursor(nextBlank(set, cursor) ?? cursor);
  };
  const targets = SIDES.map((target, index) => ({
    ...target,
    id: String(index),
    label: `${target.name} side, ${shown.sides[index]?.mark ? shown.sides[index].text : "blank"}`,
    pressed: index === side,
  }));
  const values = set.pictures.flatMap((picture) => picture.sides);
  const isBrief = values.every(({ text }) => text.length <= 3);
  return (
    <div class="card stack entry-card">
      <div class="entering" ref={outer}>
        <div class="stack">
          <strong role="status">
            Tile {shown.name}, {SIDES[side]?.name}
          </strong>
          <div class="held">
            <LoneTile tile={shown}>
              <g transform={`rotate(${90 * side})`} fill="none" stroke-linejoin="round">
                <path d="M-47 -47H47L12 -12H-12Z" stroke="#fff" stroke-width="6.5" />
                <path d="M-47 -47H47L12 -12H-12Z" stroke={HINT_COLOUR} stroke-width="3.5" />
              </g>
            </LoneTile>
            <Targets box={BOX} label="Sides" targets={targets} onTap={(id) => onCursor(4 * tile + Number(id))} />
          </div>
        </div>
        <fieldset class={`palette ${isBrief ? "brief" : ""}`} aria-label="What the side shows">
          {values.map((value, index) => (
            <button
              key={index}
              type="button"
              class="button"
              style={paintStyle(value)}
              onClick={() => enter(value.mark)}
            >
              {value.text}
            </button>
          ))}
        </fieldset>
      </div>
      <p class={set.tally.is_hopeless ? "fault" : "soft"}>{set.tally.words}</p>
      <details>
        <summary>Name, pin or turn this tile</summary>
        <div class="stack">
          <div class="named">
            <strong>Name</strong>
            <NameField
              key={tile}
              label="Name"
              name={shown.name}
              onName={(name) => edit({ kind: "rename_tile", tile, name })}
            />
          </div>
          <Picker
            label="Pin"
            detail="The place where it must lie, this way up"
            none="None"
            names={set.places}
            picked={shown.pin}
            onPick={(place) => void edit({ kind: "pin", tile, place })}
          />
          <div class="row even">
            <Button icon="turn" onClick={() => void edit({ kind: "turn_tile", tile })}>
              Turn
            </Button>
            <Button onClick={() => enter(null)}>Clear side</Button>
          </div>
        </div>
      </details>
    </div>
  );
}
