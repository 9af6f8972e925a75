import type { JSX } from "preact";
import type { BookSpecJson, CoverDesignJson, PrinterJson, ThemeJson } from "proto/book_pb";
import { Button, Choice, Switch, TextField } from "../common/fields";
import { OrderFields } from "../common/order_fields";
import type { OpenDocument } from "../store/document";
import { type Book, MOST_PUZZLES, newSection, type Section } from "./book";
import { LABELS } from "./labels";

const THEMES: Record<ThemeJson, string> = {
  THEME_UNSPECIFIED: "",
  THEME_MODERN: "Modern",
  THEME_CLASSIC: "Classic",
  THEME_CHILDREN: "Children",
  THEME_PLAIN: "Plain",
};
const PRINTERS: Record<PrinterJson, string> = {
  PRINTER_UNSPECIFIED: "",
  PRINTER_KDP: "Amazon KDP",
  PRINTER_KDP_HARDCOVER: "Amazon KDP, hardcover",
  PRINTER_LULU: "Lulu",
  PRINTER_INGRAMSPARK: "IngramSpark",
  PRINTER_COMMERCIAL: "Another printer (PDF/X)",
  PRINTER_HOME: "At home",
  PRINTER_WORKSHEET: "Worksheets",
  PRINTER_EBOOK: "Ebook",
};
const DESIGNS: Record<CoverDesignJson, string> = {
  COVER_DESIGN_UNSPECIFIED: "The theme's",
  COVER_DESIGN_CARD: "Card",
  COVER_DESIGN_FRAME: "Frame",
  COVER_DESIGN_POSTER: "Poster",
  COVER_DESIGN_TILES: "Tiles",
};
const TRIMS = {
  "5x8": "5 × 8 in",
  "5.5x8.5": "5.5 × 8.5 in",
  "6x8": "6 × 8 in, for a tablet",
  "6x9": "6 × 9 in",
  "7x10": "7 × 10 in",
  "8x10": "8 × 10 in",
  "8.25x11": "8.25 × 11 in",
  "8.5x11": "8.5 × 11 in",
  a5: "A5",
  a4: "A4",
};
const COLOURS = {
  "": "The theme's",
  "#14468c": "Blue",
  "#0b5d4b": "Green",
  "#9c1c28": "Red",
  "#c8500a": "Orange",
  "#55288c": "Purple",
  "#22252b": "Charcoal",
};
const PER_PAGE = { 0: "As many as fit", 1: "1", 2: "2", 4: "4", 6: "6" };
const ANSWERS_PER_PAGE = { ...PER_PAGE, 9: "9", 12: "12" };
const LANGUAGES = {
  en: "English",
  de: "German",
  fr: "French",
  es: "Spanish",
  it: "Italian",
  pt: "Portuguese",
};

type FieldsOf<Type> = {
  [Field in keyof typeof LABELS]: Required<BookSpecJson>[Field] extends Type ? Field : never;
}[keyof typeof LABELS];

interface FormProps {
  book: OpenDocument<Book>;
}

function Sections({ book }: FormProps): JSX.Element {
  const { sections } = book.value;
  const edit = (change: (sections: Section[]) => Section[], run?: string): void =>
    book.edit((value) => ({ ...value, sections: change(value.sections) }), run);
  const set = (id: string, change: Partial<Section>, run?: string): void =>
    edit(
      (all) => all.map((section) => (section.id === id ? { ...section, ...change } : section)),
      run,
    );
  const add = (): void => {
    const section = newSection("LEVEL_HARD");
    edit((all) => [...all, section]);
  };
  return (
    <>
      {sections.map(({ id, order, count }, index) => (
        <fieldset key={id} class="fields section">
          <legend>Section {index + 1}</legend>
          <OrderFields order={order} onChange={(order) => set(id, { order })} />
          <label>
            Puzzles
            <input
              type="number"
              required
              min={1}
              max={MOST_PUZZLES}
              value={count || ""}
              onInput={(event) =>
                set(id, { count: Number(event.currentTarget.value) }, `count ${id}`)
              }
            />
          </label>
          <Button
            isIdle={sections.length === 1}
            onClick={() => edit((all) => all.filter((section) => section.id !== id))}
          >
            Remove
          </Button>
        </fieldset>
      ))}
      <Button onClick={add}>Add a section</Button>
    </>
  );
}

export function SpecForm({ book }: FormProps): JSX.Element {
  const { spec } = book.value;
  const set = (change: BookSpecJson, run?: string): void =>
    book.edit((value) => ({ ...value, spec: { ...value.spec, ...change } }), run);
  const text = (field: FieldsOf<string>, rows?: number): JSX.Element => (
    <TextField
      label={LABELS[field]}
      rows={rows}
      value={spec[field]}
      onChange={(value) => set({ [field]: value || undefined }, field)}
    />
  );
  const flag = (field: FieldsOf<boolean>): JSX.Element => (
    <Switch
      label={LABELS[field]}
      value={!!spec[field]}
      onChange={(value) => set({ [field]: value || undefined })}
    />
  );
  return (
    <div>
      <details open>
        <summary>Title and look</summary>
        <div class="stack">
          {text("title")}
          <div class="fields">
            {text("subtitle")}
            {text("author")}
            <Choice
              label={LABELS.theme}
              options={THEMES}
              value={spec.theme ?? "THEME_PLAIN"}
              onChange={(theme) => set({ theme })}
            />
            <Choice<string>
              label={LABELS.trim}
              options={TRIMS}
              value={spec.trim ?? ""}
              onChange={(trim) => set({ trim })}
            />
          </div>
        </div>
      </details>
      <details open>
        <summary>Sections</summary>
        <div class="stack">
          <Sections book={book} />
        </div>
      </details>
      <details>
        <summary>Cover</summary>
        <div class="stack">
          <div class="fields">
            <Choice
              label="Design"
              options={DESIGNS}
              value={spec.cover?.design ?? "COVER_DESIGN_UNSPECIFIED"}
              onChange={(design) => set({ cover: { ...spec.cover, design } })}
            />
            <Choice<string>
              label="Colour"
              options={COLOURS}
              value={spec.cover?.colour ?? ""}
              onChange={(colour) => set({ cover: { ...spec.cover, colour } })}
            />
            {text("isbn")}
            {text("imprint")}
          </div>
          {text("backCover", 3)}
        </div>
      </details>
      <details>
        <summary>Printing and extras</summary>
        <div class="stack">
          <div class="fields">
            <Choice
              label={LABELS.printer}
              options={PRINTERS}
              value={spec.printer ?? "PRINTER_KDP"}
              onChange={(printer) => set({ printer })}
            />
            <Choice<string>
              label={LABELS.language}
              options={LANGUAGES}
              value={spec.language ?? "en"}
              onChange={(language) => set({ language })}
            />
            <Choice<string>
              label={LABELS.perPage}
              options={PER_PAGE}
              value={String(spec.perPage ?? 0)}
              onChange={(count) => set({ perPage: Number(count) })}
            />
            <Choice<string>
              label={LABELS.answersPerPage}
              options={ANSWERS_PER_PAGE}
              value={String(spec.answersPerPage ?? 0)}
              onChange={(count) => set({ answersPerPage: Number(count) })}
            />
          </div>
          {flag("colour")}
          {flag("largePrint")}
          {flag("noOpeners")}
          {flag("noBlankPages")}
          {flag("targetTimes")}
          {flag("howToSolve")}
          {flag("firstHints")}
          {flag("svgFiles")}
          {text("copyright", 2)}
          {text("siteUrl")}
        </div>
      </details>
    </div>
  );
}
