/** The page's layers, for dependency-cruiser. A folder imports only from the rows below its own. */

const WEB = "^src/transmuta/web";
const ROWS = [["screens"], ["shell"], ["coach", "online"], ["table"], ["board"], ["transport"], ["base"], ["kept"]];

const pointDown = ROWS.flatMap((row, index) =>
  row.map((folder) => {
    const barred = [
      ...ROWS.slice(0, index + 1)
        .flat()
        .filter((other) => other !== folder),
      "main.js",
    ];
    return {
      name: `${folder}-imports-downward`,
      from: { path: `${WEB}/${folder}/` },
      to: { path: `${WEB}/(${barred.join("|")})` },
    };
  }),
);

const rules = [
  ...pointDown,
  { name: "the-board-calls-nobody", from: { path: `${WEB}/board/` }, to: { path: `${WEB}/transport/` } },
  { name: "every-folder-has-a-layer", from: {}, to: { path: `${WEB}/(?!(${[...ROWS.flat(), "vendor"].join("|")})/)` } },
  { name: "no-circles", from: {}, to: { circular: true } },
  { name: "no-missing-modules", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { exclude: "[.]d[.]ts$", doNotFollow: "vendor" },
};
