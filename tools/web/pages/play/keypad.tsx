import type { ComponentChildren, JSX } from "preact";
import { range, symbolOf } from "../common/puzzles";
import { COLOUR_NAMES } from "../grid/cell";
import { Icon, type IconName } from "./icons";
import type { Action } from "./keys";
import { MODES, type Mode } from "./position";

const MODE_NAMES: Record<Mode, string> = {
  digit: "Digit",
  corner: "Corner",
  centre: "Centre",
  colours: "Colour",
};

// A click leaves the focus on the grid, so that Space and the arrows go on working there.
const keepFocus = (event: Event): void => event.preventDefault();

interface ToolProps {
  icon: IconName;
  name: string;
  isOn?: boolean;
  isIdle?: boolean;
  onClick(): void;
}

export function Tool({ icon, name, isOn, isIdle, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onMouseDown={keepFocus}
      onClick={onClick}
    >
      <Icon name={icon} />
      {name}
    </button>
  );
}

interface DigitKeysProps {
  size: number;
  mode: Mode;
  /** The digits that are all placed. */
  finished?: readonly number[];
  onPress(digit: number): void;
}

export function DigitKeys({ size, mode, finished = [], onPress }: DigitKeysProps): JSX.Element {
  const isColour = mode === "colours";
  const digits = range(isColour ? COLOUR_NAMES.length : size).map((index) => index + 1);
  return (
    <div class={`digits ${mode}`} style={{ "--across": Math.ceil(Math.sqrt(digits.length)) }}>
      {digits.map((digit) => (
        <button
          key={digit}
          type="button"
          class={isColour ? `colour-${digit}` : finished.includes(digit) ? "finished" : ""}
          aria-label={isColour ? COLOUR_NAMES[digit - 1] : undefined}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          {isColour || symbolOf(digit)}
        </button>
      ))}
    </div>
  );
}

export function Keypad({
  act,
  children,
  ...keys
}: Omit<DigitKeysProps, "onPress"> & {
  act(action: Action): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="keypad">
      <DigitKeys {...keys} onPress={(digit) => act({ digit })} />
      <div class="modes">
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            aria-pressed={mode === keys.mode}
            onMouseDown={keepFocus}
            onClick={() => act({ mode })}
          >
            {MODE_NAMES[mode]}
          </button>
        ))}
      </div>
      <div class="tools">{children}</div>
    </div>
  );
}
