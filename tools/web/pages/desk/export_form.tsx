import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, fileStemOf, fromBase64 } from "../common/bytes";
import { CopyField } from "../common/copy_field";
import { Button, Choice } from "../common/fields";
import { useMessage } from "../common/messages";
import { plural } from "../common/puzzles";
import { type Service, ServiceError } from "../common/service";
import { useTask } from "../common/tasks";
import type { OpenDocument } from "../store/document";
import { type Collection, countUnread, type Row } from "./collection";
import { placeOf } from "./row_table";

const FORMATS = {
  sudokupad: "SudokuPad link",
  "fpuzzles-url": "f-puzzles link",
  fpuzzles: "f-puzzles JSON",
  nonet: "Nonet's notation",
  line: "One line (JSON for a variant)",
  grid: "Drawn grid",
  csv: "CSV",
  jsonl: "JSON lines",
  pb: "Protobuf",
  textproto: "Protobuf text",
  sdk: "SadMan .sdk",
  opensudoku: "OpenSudoku",
  jsudoku: "JSudoku",
  ipuz: "ipuz",
  iss: "Interactive Sudoku Solver",
  "iss-url": "Interactive Sudoku Solver link",
  svg: "SVG picture of this puzzle",
};

interface ExportProps {
  service: Service;
  open: OpenDocument<Collection>;
  /** The row to export, or unset for them all. */
  current?: number;
}

/** The service counts the puzzles that it is sent, where a person knows their places. */
function withPlace(error: unknown, rows: [number, Row][]): never {
  if (!(error instanceof ServiceError)) throw error;
  const message = error.message.replace(/^Puzzle (\d+)/, (words, number) => {
    const [index = 0, row] = rows[number - 1] ?? [];
    return row ? `Nothing was exported. At ${placeOf(row, index)}` : words;
  });
  throw new ServiceError(error.status, message);
}

/** A file is the one that `nonet check` would write. */
export function ExportForm({ service, open, current }: ExportProps): JSX.Element {
  const { rows } = open.value;
  const unread = countUnread(open.value);
  const takesAll = current === undefined;
  const puzzle = takesAll ? undefined : rows[current]?.puzzle;
  const [format, setFormat] = useState<keyof typeof FORMATS>(takesAll ? "csv" : "sudokupad");
  const [link, setLink] = useState<{ of: unknown; format: string; text: string }>();
  const [hasLeftOut, setLeftOut] = useState(false);
  const task = useTask("Exporting", async ({ signal }) => {
    setLeftOut(false);
    const chosen = [...rows.entries()].filter(([index]) => takesAll || index === current);
    for (const [index, row] of chosen) {
      if (row.waiting || (row.typed && !row.typed.isRead))
        throw new Error(
          `Nothing was exported, since the latest changes to ${placeOf(row, index)} are not yet in the puzzle. Mend its notation, or wait for its clues.`,
        );
    }
    const isWhole = chosen.length === rows.length;
    const name = isWhole ? open.name : puzzle?.title || puzzle?.id || "";
    const stem = fileStemOf(name.replace(/\.[a-z]+$/, ""), "puzzle");
    if (format === "svg") return download(`${stem}.svg`, await service.render({ puzzle }, signal));
    const puzzles = chosen.map(([, row]) => row.puzzle);
    const { content, extension } = await service
      .call("write", { puzzles, format, check: true }, signal)
      .catch((error) => withPlace(error, chosen));
    const bytes = fromBase64(content);
    if (chosen.length === 1 && FORMATS[format].endsWith("link")) {
      return setLink({ of: puzzle, format, text: new TextDecoder().decode(bytes).trim() });
    }
    download(stem + extension, bytes);
    setLeftOut(isWhole && unread > 0);
  });
  useMessage(
    hasLeftOut && {
      text: `The file lacks ${plural(unread, "part")} that could not be read, as listed at the top of the page. Keep your original.`,
      tone: "bad",
      onClose: () => setLeftOut(false),
    },
  );
  return (
    <div class="stack">
      <div class="row">
        <Choice
          label="Format"
          options={takesAll ? { ...FORMATS, svg: undefined } : FORMATS}
          value={format}
          onChange={(next) => setFormat(next)}
        />
        <Button onClick={task.start}>{takesAll ? "Export all" : "Export"}</Button>
      </div>
      {link && link.of === puzzle && link.format === format && (
        <CopyField label="The link" text={link.text} />
      )}
    </div>
  );
}
