// Built as a file of its own, since only the studio needs so large a library.

import { GlobalWorkerOptions, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Bytes } from "../common/bytes";

export interface Pdf {
  pageCount: number;
  paint(page: number, width: number): Promise<HTMLCanvasElement>;
  close(): void;
}

export async function openPdf(data: Bytes): Promise<Pdf> {
  GlobalWorkerOptions.workerSrc = "pdf_worker.js";
  // The page's security policy allows no fonts, WebAssembly or generated code.
  const options = { data, disableFontFace: true, useWasm: false, isEvalSupported: false };
  const pdf = await getDocument(options).promise;
  return {
    pageCount: pdf.numPages,
    async paint(number, width) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
      const canvas = document.createElement("canvas");
      canvas.width = viewport.width;
      canvas.height = viewport.height;
      await page.render({ canvas, viewport }).promise;
      return canvas;
    },
    close: () => void pdf.destroy(),
  };
}
