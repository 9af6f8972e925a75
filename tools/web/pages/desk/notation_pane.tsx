import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { fromBase64 } from "../common/bytes";
import { Button } from "../common/fields";
import { Notice, useMessage } from "../common/messages";
import type { Service } from "../common/service";
import { pause, useLoaded } from "../common/tasks";
import { readPuzzles } from "../common/upload";
import { type Row, withPuzzle } from "./collection";
import type { Draft } from "./draft";
import { RuleHelp } from "./rule_help";

const TYPING_MS = 400;

const ruleTemplate = (name: string): string => `
rule ${name}
  shape line
  says Neighbours on {look} differ by at least 2.
  neighbours abs(a - b) >= 2
`;

const COMMENT = /^#.*\n?/gm;

// After words, a comment needs a space on each side of its sign.
const ANY_COMMENT = /^ *(#.*)|^[^"#\n]* (# .*)/gm;

async function notationOf(
  service: Service,
  puzzle: PuzzleJson,
  signal: AbortSignal,
): Promise<string> {
  const { content } = await service.call("write", { puzzles: [puzzle], format: "nonet" }, signal);
  // Its comments say what the page does, and without its last line more can be typed at the end.
  return new TextDecoder()
    .decode(fromBase64(content))
    .replace(COMMENT, "")
    .replace(/^end\n$/m, "");
}

/** The notation has no place for how a drawing was read, or for an id that Nonet made. */
function withUnwritten(
  read: PuzzleJson,
  { reading, id, idIsGenerated, origin }: PuzzleJson,
): PuzzleJson {
  const keepsId = !read.id && (idIsGenerated ?? origin);
  return { ...read, reading, ...(keepsId && { id, idIsGenerated, origin }) };
}

/** The puzzle as text. A change to either shows in the other. */
export function NotationPane({ service, draft }: { service: Service; draft: Draft }): JSX.Element {
  const { puzzle, typed, comments = [] } = draft.row;
  const field = useRef<HTMLTextAreaElement>(null);
  const written = useLoaded(
    "Writing the notation",
    async ({ signal }) => (typed ? undefined : notationOf(service, puzzle, signal)),
    [puzzle, !typed],
    { isInline: true },
  );
  const unread = draft.hasUnreadNotation ? typed?.text : undefined;
  const reading = useLoaded(
    "Reading the notation",
    async ({ signal }) => {
      if (unread === undefined) return;
      await pause(TYPING_MS, signal);
      const {
        puzzles: [read = {}, another],
        errors,
      } = await readPuzzles(service, unread, signal, "nonet");
      if (errors.length > 0) throw new Error(errors.join("\n"));
      if (another) throw new Error("This is more than one puzzle. A title or size may come twice.");
      const next = withUnwritten(read, puzzle);
      const comments = [...unread.matchAll(ANY_COMMENT)].map(
        ([, whole, ending]) => whole ?? ending ?? "",
      );
      draft.amendRow((row) =>
        row.typed?.text === unread
          ? { ...withPuzzle(row, next), comments, typed: { text: unread, isRead: true } }
          : row,
      );
    },
    [unread],
    { isInline: true },
  );
  const discard = (): void => draft.editRow((row): Row => ({ ...row, typed: undefined }));
  const isStuck = unread !== undefined && reading.hasFailed;
  const isTyping = document.activeElement === field.current;
  useMessage(
    isStuck &&
      !isTyping && {
        text: "The grid is locked until the notation is mended.",
        actions: [
          { label: "Mend it", run: () => field.current?.focus() },
          { label: "Discard it", run: discard },
        ],
      },
  );

  const shown = useRef("");
  if (written.value) shown.current = [...comments, written.value].join("\n");
  shown.current = typed?.text ?? shown.current;
  // Text that lags behind the grid would undo the latest clue if it were edited.
  const isCurrent = typed !== undefined || written.value !== undefined;
  const type = (text: string): void =>
    draft.editRow((row) => ({ ...row, typed: { text } }), "notation");
  const defineRule = (): void => {
    const count = puzzle.definitions?.filter(({ isFromRulebook }) => !isFromRulebook).length ?? 0;
    type(shown.current + ruleTemplate(count > 0 ? `mine-${count + 1}` : "mine"));
    requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.scrollTo(0, field.current.scrollHeight);
    });
  };
  return (
    <div class="stack notation">
      <label>
        Notation
        <textarea
          ref={field}
          rows={14}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          readOnly={!isCurrent}
          value={shown.current}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Notice of={reading.message ?? written.message} />
      <div class="row">
        <Button isIdle={!isCurrent} onClick={defineRule}>
          Define a rule
        </Button>
        {isStuck && <Button onClick={discard}>Discard the typing</Button>}
      </div>
      <details>
        <summary>How to write a rule</summary>
        <RuleHelp />
      </details>
    </div>
  );
}
