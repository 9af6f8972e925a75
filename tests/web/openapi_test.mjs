import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { newFolder, serve } from "./harness.mjs";

const server = await serve();
after(() => server.stop());
const document = await (await fetch(`${server.url}openapi.json`)).json();

const PROGRAM = `
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

const client = createClient<paths>({ baseUrl: "${server.url}" });
const made = await client.POST("/v1/generate", { body: { options: { levels: ["LEVEL_HARD"] }, graded: true } });
const puzzle = made.data?.puzzles?.[0] ?? {};
const verified = await client.POST("/v1/verify", { body: { puzzle, entries: puzzle.solution } });
const daily = await client.GET("/v1/daily/{date}", { params: { path: { date: "2026-01-31" }, query: { size: 4 } } });
// @ts-expect-error: the types know the fields.
const refused = await client.POST("/v1/check", { body: { puzzle: { givens: 123 } } });
console.log(puzzle.grade?.level, verified.data?.puzzle?.verification?.outcome, daily.data?.puzzle?.size, refused.error?.error?.code);
`;

test("a TypeScript client is generated from the description, and calls the service", () => {
  const cwd = newFolder();
  symlinkSync(process.env.NODE_MODULES, join(cwd, "node_modules"));
  writeFileSync(join(cwd, "openapi.json"), JSON.stringify(document));
  writeFileSync(join(cwd, "program.mts"), PROGRAM);
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  };
  run("openapi-typescript", "openapi.json", "-o", "schema.d.ts");
  run(
    "tsc",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "program.mts",
  );
  assert.equal(run("node", "program.mjs"), "LEVEL_HARD OUTCOME_SOLVED 4 INVALID_ARGUMENT\n");
});

test("every field has a description, and every route an example", () => {
  const bare = Object.entries(document.components.schemas).flatMap(([name, { properties = {} }]) =>
    Object.keys(properties)
      .filter((field) => !properties[field].description)
      .map((field) => `${name}.${field}`),
  );
  assert.deepEqual(bare, []);
  for (const [path, methods] of Object.entries(document.paths)) {
    const { requestBody, responses } = Object.values(methods)[0];
    if (requestBody) assert(requestBody.content["application/json"].example, path);
    const answers = Object.values(responses[200].content);
    assert(
      answers.some(({ example = {} }) => Object.keys(example).length > 0),
      path,
    );
  }
});
