// What a page has to say, in a corner of the screen that stays in view.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useCallback, useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "./fields";

export interface Message {
  text: string;
  tone?: "good" | "bad";
  /** It is about work that is going on, and has come this far, if that is known. */
  progress?: { done?: number; total?: number };
  actions?: { label: string; run(): void }[];
  onClose?(): void;
}

const Post = createContext((_id: string, _message?: Message): void => {});

export function Notice({ of }: { of: Message | undefined }): JSX.Element | null {
  if (!of) return null;
  const { text, tone, progress, actions = [], onClose } = of;
  return (
    <div class={`notice message ${tone ?? ""}`} role={tone === "bad" ? "alert" : undefined}>
      <p>
        {text}
        {progress?.total !== undefined && ` ${progress.done} of ${progress.total}`}
        {progress?.total !== undefined && (
          <progress aria-label={text} max={progress.total} value={progress.done} />
        )}
      </p>
      {actions.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
      {onClose && !progress && (
        <Button label="Dismiss" onClick={onClose}>
          ×
        </Button>
      )}
    </div>
  );
}

/** When the server has gone, several requests fail together. One message then serves them all. */
function merged(messages: Message[]): Message[] {
  return [...new Set(messages.map(({ text }) => text))].map((text) => {
    const alike = messages.filter((message) => message.text === text);
    const each = (act: (message: Message) => void) => (): void => {
      for (const message of alike) act(message);
    };
    const actions = alike[0]?.actions?.map(({ label }, index) => ({
      label,
      run: each((message) => message.actions?.[index]?.run()),
    }));
    return { ...alike[0], text, actions, onClose: each((message) => message.onClose?.()) };
  });
}

export function WithMessages({ children }: { children: ComponentChildren }): JSX.Element {
  const [messages, setMessages] = useState<Record<string, Message>>({});
  const post = useCallback(
    (id: string, message?: Message): void =>
      setMessages(({ [id]: _, ...others }) => (message ? { ...others, [id]: message } : others)),
    [],
  );
  return (
    <Post.Provider value={post}>
      {children}
      <aside class="messages" aria-label="Messages" aria-live="polite">
        {merged(Object.values(messages)).map((message) => (
          <Notice key={message.text} of={message} />
        ))}
      </aside>
    </Post.Provider>
  );
}

/** Shows it for as long as it is given, or until it is dismissed. */
export function useMessage(given: Message | undefined | false): void {
  const [id, post] = [useId(), useContext(Post)];
  const latest = useRef<Message | undefined>(undefined);
  latest.current = given || undefined;
  useEffect(() => {
    const message = latest.current;
    if (!message) return;
    const actions = message.actions?.map(({ label }, index) => ({
      label,
      run: () => latest.current?.actions?.[index]?.run(),
    }));
    const onClose = (): void => {
      post(id);
      latest.current?.onClose?.();
    };
    post(id, { ...message, actions, onClose });
    return () => post(id);
  }, [JSON.stringify(given)]);
}

/** One that stays beside what it is about. */
export function Warning({ children }: { children?: string | false }): JSX.Element | null {
  return children ? (
    <p class="notice bad" role="alert">
      {children}
    </p>
  ) : null;
}
