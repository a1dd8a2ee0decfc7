import js from "@eslint/js";

export default [
  { ignores: ["**/.venv/", "dist/", "benchmarks/.released/"] },
  {
    files: ["service/mucki/web/**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc knows the browser's globals.
      eqeqeq: "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(t|inContext|plural)$/][arguments.0.type!='Literal']",
          message: "Give the message as a literal, or it will not be found for translation.",
        },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Players choose their names. Build elements with h(), which keeps text as text.",
        })),
        ...["subtle", "randomUUID", "locks", "serviceWorker"].map((property) => ({
          property,
          message: "It does not exist over plain http.",
        })),
      ],
    },
  },
];
