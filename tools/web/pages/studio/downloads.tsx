import type { JSX } from "preact";
import { download, fromBase64 } from "../common/bytes";
import { Button } from "../common/fields";
import type { Service } from "../common/service";
import { useTask } from "../common/tasks";
import type { Proof } from "./making";

const FILES = [
  ["interior", ".pdf", "Interior"],
  ["cover", ".cover.pdf", "Cover"],
  ["answerKey", ".answers.pdf", "Answer key"],
  ["epub", ".epub", "EPUB"],
  ["svgFiles", ".svg.zip", "SVG files"],
] as const;

export function Downloads({ service, proof }: { service: Service; proof: Proof }): JSX.Element {
  const { files, stem } = proof;
  const puzzles = useTask("Writing the puzzles", async ({ signal }) => {
    const request = { puzzles: files.puzzles, format: "pb" };
    download(`${stem}.pb`, fromBase64((await service.call("write", request, signal)).content));
  });
  return (
    <div class="stack">
      <h2>Download</h2>
      <div class="row">
        {FILES.filter(([field]) => files[field]).map(([field, ending, label]) => (
          <Button
            key={field}
            isPrimary
            onClick={() => download(stem + ending, fromBase64(files[field]))}
          >
            {label}
          </Button>
        ))}
        <Button onClick={() => download(`${stem}.txtpb`, files.specText ?? "")}>Spec</Button>
        <Button onClick={puzzles.start}>Puzzles</Button>
      </div>
      <p class="quiet">
        With the spec and puzzles in one folder,{" "}
        <code>{`nonet book ${stem}.txtpb -o ${stem}.pdf`}</code> makes this book again. There it can
        take your own pictures, fonts and pages.
      </p>
    </div>
  );
}
