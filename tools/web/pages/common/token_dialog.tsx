import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { submitting } from "./fields";
import { load, save } from "./preferences";
import type { TokenSource } from "./service";

interface Question {
  wasRefused: boolean;
  answer(token: string): void;
}

function TokenDialog({ wasRefused, answer }: Question): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [token, setToken] = useState("");
  const open = (): void => dialog.current?.showModal();
  useEffect(open, []);
  return (
    <dialog ref={dialog} aria-labelledby="token-title" onClose={open}>
      <form class="stack" onSubmit={submitting(() => answer(token.trim()))}>
        <h2 id="token-title">This server needs its token</h2>
        <p>
          {wasRefused && <strong>That token was refused. </strong>}
          Ask whoever runs the server. This browser will remember it.
        </p>
        <label>
          Token
          <input
            type="password"
            required
            pattern="[ -~]+"
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Continue
        </button>
      </form>
    </dialog>
  );
}

/** The token, and the dialog that asks for it once, however many requests wait. */
export function useToken(): [TokenSource, JSX.Element | undefined] {
  const [question, setQuestion] = useState<Question>();
  const source = useMemo((): TokenSource => {
    let token = load("token", "");
    let asking: Promise<void> | undefined;
    return {
      current: () => token,
      async replace(refused) {
        if (refused !== token) return;
        asking ??= new Promise((resolve) => {
          const answer = (given: string): void => {
            token = given;
            save("token", token);
            asking = undefined;
            setQuestion(undefined);
            resolve();
          };
          setQuestion({ wasRefused: refused !== "", answer });
        });
        await asking;
      },
    };
  }, []);
  return [source, question && <TokenDialog {...question} />];
}
