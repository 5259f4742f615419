/** What a player does in one browser, through the page's own modules, for test_two_browsers.py. */

export async function install() {
  const page = (path) => import(new URL(path, document.querySelector("script[src*=main]").src));
  const { call } = await page("transport/app.js");
  const { exportAll, importAll } = await page("transport/archive.js");
  const { openTable } = await page("transport/connection.js");
  const { createTable, listGames, removeGame } = await page("transport/tables.js");
  const { noteResults, recordAgainst } = await page("kept/results.js");
  const { changeSettings, settings } = await page("kept/settings.js");
  const { allKept } = await page("kept/transfer.js");
  const { keptGoals, keptWorkshop } = await page("kept/keys.js");
  const { Goals } = await page("table/goals.js");
  const { Variants } = await page("screens/workshop/variants.js");
  const stock = await call("workshop/stock", {});
  const squareOf = async (id) => /^move 1a (\w+)/m.exec((await call("tables/record", { id })).text)?.[1] ?? null;

  async function at(id, command) {
    let connection;
    const view = await new Promise((onView) => (connection = openTable(id, { onView })));
    await command(connection, view);
    connection.close();
  }

  window.device = {
    start: () => createTable({ seats: [{ kind: "human" }, { kind: "bot", bot: "easy" }], rules: "quick" }),
    /** The last walk is taken back first, so that a game never runs out of steps. */
    play: (id, square) =>
      at(id, async (connection, view) => {
        if (view.can_undo) await connection.undo();
        await connection.play([`move 1a ${square}`]);
        new Goals(id).note("1a", { square }, 1);
      }),
    resign: (id) => at(id, (connection) => connection.resign(1)),
    remove: removeGame,
    set: (name, value) => changeSettings({ [name]: value }),
    design(name, regrow) {
      const variants = new Variants(stock);
      const own = variants.all.find((each) => each.name === name);
      if (own) variants.choose(own.id);
      else variants.add(name, stock.presets.original, "original");
      variants.change({ regrow });
    },
    export: async () => (await exportAll()).text(),
    import: (text) => importAll(new Blob([text]), () => {}),
    /** As the start page sees it. */
    async look() {
      const listed = await listGames();
      noteResults(listed);
      const goals = new Map(keptGoals.read().games.map(({ game, goals }) => [game, goals["1a"]?.square]));
      const games = {};
      for (const { id, winner, mine } of listed)
        games[id] = { over: Boolean(winner), mine, goal: goals.get(id) ?? null, square: await squareOf(id) };
      return {
        games,
        lost: recordAgainst("quick", "easy").lost,
        settings: { sound: settings.sound, pace: settings.pace },
        variants: keptWorkshop.read().variants.map(({ name, rules }) => [name, rules.regrow]),
        kept: allKept(),
      };
    },
  };
}
