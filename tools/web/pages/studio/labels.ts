import type { BookSpecJson } from "proto/book_pb";

/** What the form calls the fields of a spec. */
export const LABELS = {
  title: "Title",
  subtitle: "Subtitle",
  author: "Author",
  theme: "Theme",
  trim: "Trim",
  isbn: "ISBN",
  imprint: "Imprint",
  backCover: "Text on the back",
  printer: "Printer",
  language: "Language",
  perPage: "Puzzles a page",
  answersPerPage: "Answers a page",
  colour: "In colour",
  largePrint: "Large print",
  noOpeners: "No pages that open sections",
  noBlankPages: "No blank pages",
  targetTimes: "A target time for each puzzle",
  howToSolve: "Pages that teach the techniques",
  firstHints: "A first hint for each puzzle",
  svgFiles: "SVG files for a designer",
  copyright: "Copyright page",
  siteUrl: "Address of the book's site, for QR codes",
} satisfies Partial<Record<keyof BookSpecJson, string>>;

function labelOf(field: string): string | undefined {
  const name = field.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.hasOwn(LABELS, name) ? LABELS[name as keyof typeof LABELS] : undefined;
}

/** The service names a field as a spec does: before a colon, or by its underscores. */
export function inFormWords(message: string): string {
  return message
    .replace(/, or add a font .*/, ".")
    .replace(/'[^']*'|^\w+(?=:)|\b[a-z]+(?:_[a-z]+)+\b/gi, (found) => {
      const label = labelOf(found);
      return label ? `“${label}”` : found;
    });
}
