import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** A link to pass on. Only a secure page may write the clipboard, so the text is there too. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  useEffect(() => setOutcome(""), [text]);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      setOutcome("It is selected: copy it from there.");
    }
  };
  return (
    <div>
      <div class="row">
        <label class="wide">
          {label}
          <input ref={field} readOnly value={text} />
        </label>
        <button type="button" onClick={copy}>
          Copy
        </button>
      </div>
      <p class="quiet" role="status">
        {outcome}
      </p>
    </div>
  );
}
