import type { JSX } from "preact";

const RULE_HELP = [
  ["shape", "line, cage, cell, edge, corner or outside"],
  ["says", "The rule in words. {look} stands for how it is drawn, and {value} for its number."],
  ["each", "A test of every digit d, such as d != 5"],
  ["neighbours", "A test of every two successive digits a and b, such as abs(a - b) >= 3"],
  ["pairs", "A test of any two digits a and b"],
  [
    "whole",
    "A test of sum, product, min, max, distinct, count(d > 5) or d[1] to d[n], such as sum == value",
  ],
];

export function RuleHelp(): JSX.Element {
  return (
    <div class="stack keys">
      <p>Indent these lines below “rule NAME”. The rule is then a tool like any other.</p>
      <dl>
        {RULE_HELP.map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
