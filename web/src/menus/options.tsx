// The controls of the settings, which several screens show.
import type { JSX } from "preact";
import type { Kind } from "../../generated/page";
import { changeSettings, useSettings } from "../store/settings";
import { Stepper, Switch } from "../ui/controls";

export function HelpSwitches({ kind }: { kind?: Kind }): JSX.Element {
  const settings = useSettings();
  return (
    <>
      {kind !== "pegs" && (
        <Switch
          label="Light what fits"
          detail="A tile lights its places, and a place its tiles."
          on={settings.lighting}
          onChange={(lighting) => changeSettings({ lighting })}
        />
      )}
      <Switch
        label="Warn of a loss"
        detail="A game with a warning counts as assisted."
        on={settings.warnings}
        onChange={(warnings) => changeSettings({ warnings })}
      />
    </>
  );
}

/** The settings of a classic tile deal, on a board with this many places. */
export function DealSteppers({ places }: { places: number }): JSX.Element {
  const { pieces, digits } = useSettings();
  const [low, high] = digits;
  return (
    <>
      <Stepper
        label="Tiles"
        value={Math.min(pieces, places)}
        least={1}
        most={places}
        onChange={(pieces) => changeSettings({ pieces })}
      />
      <Stepper
        label="Lowest digit"
        value={low}
        least={0}
        most={high}
        onChange={(low) => changeSettings({ digits: [low, high] })}
      />
      <Stepper
        label="Highest digit"
        value={high}
        least={low}
        most={9}
        onChange={(high) => changeSettings({ digits: [low, high] })}
      />
    </>
  );
}
