// What is said once about a tile set: its size and rules, and the names of its pictures.
import type { JSX } from "preact";
import type { SetEdit, SetSketch, SketchSide } from "../../../generated/solver";
import { paint } from "../../draw/paints";
import { Button, Choices, Stepper, Switch } from "../../ui/controls";
import { NameField, Picker } from "./fields";

export interface SetProps {
  set: SetSketch;
  edit(change: SetEdit): Promise<boolean>;
}

const MATCHINGS: [boolean, string][] = [
  [false, "The same"],
  [true, "Two halves"],
];

export function paintStyle({ colour }: SketchSide): Record<string, string> {
  const { fill, ink } = paint(colour ?? 0);
  return { background: fill, color: ink };
}

export function SetRules({ set, edit }: SetProps): JSX.Element {
  // The core refuses a size past its limit, and says what that is.
  const stepper = (kind: "rows" | "columns" | "tiles", label: string, value: number, most = Infinity): JSX.Element => (
    <Stepper label={label} value={value} least={1} most={most} onChange={(count) => void edit({ kind, count })} />
  );
  return (
    <>
      <Choices
        legend="Sides that touch are"
        options={MATCHINGS}
        value={set.halves != null}
        onChange={(wanted) => void edit({ kind: "halves", wanted })}
      />
      <p class="soft">{set.halves ? "A cat's head meets a cat's tail." : "Red meets red, or 3 meets 3."}</p>
      {stepper("rows", "Rows", set.rows)}
      {stepper("columns", "Columns", set.columns)}
      {stepper("tiles", "Tiles", set.tiles.length, set.places.length)}
      <Switch
        label="Tiles can be turned"
        on={set.turning}
        onChange={(allowed) => void edit({ kind: "turning", allowed })}
      />
    </>
  );
}

export function PictureNames({ set, edit }: SetProps): JSX.Element {
  const pickRim = (picture: number | null): void =>
    void edit({ kind: "rim", mark: picture === null ? null : { picture, half: null } });
  return (
    <>
      <p class="soft">Name each picture or colour that your tiles show, or keep these names.</p>
      {set.pictures.map(({ name, sides: [side] }, picture) => (
        <div class="named" key={picture}>
          <span class="swatch" style={side && paintStyle(side)} />
          <NameField
            label={`Picture ${picture + 1}`}
            name={name}
            onName={(name) => edit({ kind: "rename_picture", picture, name })}
          />
          <Button
            icon="trash"
            label={`Remove ${name}`}
            look="plain"
            disabled={set.pictures.length < 2}
            onClick={() => void edit({ kind: "remove_picture", picture })}
          />
        </div>
      ))}
      <Button icon="plus" onClick={() => void edit({ kind: "add_picture" })}>
        Add a picture
      </Button>
      {set.halves && (
        <div class="named">
          <strong>Halves</strong>
          {set.halves.map((name, half) => (
            <NameField
              key={half}
              label={half ? "Second half" : "First half"}
              name={name}
              onName={(name) => edit({ kind: "rename_half", half, name })}
            />
          ))}
        </div>
      )}
      <Picker
        label="Rim"
        detail="What every outer side must show"
        none="Anything"
        names={set.pictures.map((picture) => picture.name)}
        picked={set.rim?.mark?.picture}
        onPick={pickRim}
      />
    </>
  );
}
